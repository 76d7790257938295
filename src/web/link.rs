//! The wasm file's root. Link-time optimisation vectorises no loop unless the root is compiled for
//! speed, so it stands apart from `lib.rs`, which is compiled for size.

use paclab_web as _;

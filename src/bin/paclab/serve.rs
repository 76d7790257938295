//! `paclab serve`: serves the embedded page on the loopback interface only.

use crate::embedded;
use crate::terminal::Terminal;
use anyhow::{Result, anyhow};
use std::net::Ipv4Addr;
use std::ops::RangeInclusive;
use tiny_http::{Header, Response, Server};

/// Browser storage is per origin, which includes the port, so the fallback ports are fixed too.
const DEFAULT_PORTS: RangeInclusive<u16> = 8642..=8661;

#[derive(clap::Args, Default)]
pub struct Options {
    /// 0 takes any free port [default: 8642, or the next free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run_command(options: &Options, terminal: Terminal) -> Result<()> {
    let bind_port = |port| {
        Server::http((Ipv4Addr::LOCALHOST, port))
            .map_err(|error| anyhow!("cannot listen on port {port}: {error}"))
    };
    let server = match options.port {
        Some(port) => bind_port(port)?,
        None => DEFAULT_PORTS
            .into_iter()
            .find_map(|port| bind_port(port).ok())
            .map_or_else(|| bind_port(0), Ok)?,
    };
    let url = format!("http://{}/", server.server_addr());
    let default_url = format!("http://{}:{}/", Ipv4Addr::LOCALHOST, DEFAULT_PORTS.start());
    if options.port.is_none() && url != default_url {
        eprintln!(
            "note: {default_url} is in use, perhaps by another PacLab. Each address has its own \
             library in the browser, so what you saved there is not at {url}"
        );
    }
    let text = format!("PacLab is at {url} (Ctrl-C stops it)");
    terminal.print_report(&serde_json::json!({ "url": url }), &text)?;
    if !options.no_open && open::that_detached(&url).is_err() {
        eprintln!("No browser opened; visit that address.");
    }

    for request in server.incoming_requests() {
        let response = build_response(request.url());
        // A disconnected client does not stop the server.
        let _ = request.respond(response);
    }
    Ok(())
}

fn build_response(url: &str) -> Response<std::io::Cursor<Vec<u8>>> {
    let path = match url.split('?').next() {
        Some("/") | None => "/index.html",
        Some(path) => path,
    };
    let Some(contents) = path.strip_prefix('/').and_then(embedded::get_file) else {
        return Response::from_string("Not found").with_status_code(404);
    };
    let create_header =
        |name: &str, value: &str| Header::from_bytes(name, value).expect("the header is ASCII");
    let media_type = mime_guess::from_path(path).first_or_octet_stream();
    Response::from_data(contents)
        .with_header(create_header("Content-Type", media_type.as_ref()))
        .with_header(create_header("Cache-Control", "no-cache"))
}

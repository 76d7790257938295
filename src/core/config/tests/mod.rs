mod overrides;
mod warm_start;

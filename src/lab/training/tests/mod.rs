mod curve;
mod worker_group;

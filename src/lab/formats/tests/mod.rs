mod controller_file;
mod custom_environment;
mod experiment_file;
mod input_parsing;
mod link;
mod submissions;

mod parser;
mod tables;

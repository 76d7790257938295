mod any_model;
mod levenberg_marquardt;

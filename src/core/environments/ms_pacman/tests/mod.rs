mod features;
mod path_features;
mod rewards;
mod rules;

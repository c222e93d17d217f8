mod cldr;
mod finding;

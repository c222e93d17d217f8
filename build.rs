// `sqlx::migrate!` embeds the folder, and would not otherwise notice a new file in it.
fn main() {
    println!("cargo::rerun-if-changed=migrations");
}

use crate::app::{Call, Command, Outcome, Reply, plain};
use crate::views::help::{Help, Topic};
use crate::views::{self, say};

pub(super) fn command() -> Command {
    Command::new("help", say!("help-about"), Topic::Server, plain(run)).button(plain(turn))
}

async fn run(call: Call, (): ()) -> Outcome {
    Ok(Reply::send(views::help::page(Topic::Rules, &call.services.listings)))
}

async fn turn(call: Call, Help { topic }: Help) -> Outcome {
    Ok(Reply::update(views::help::page(topic, &call.services.listings)))
}

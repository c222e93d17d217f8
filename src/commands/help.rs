use crate::app::{Call, Command, Outcome, Reply, plain};
use crate::views::help::{Help, Topic};
use crate::views::{self, Message, say};

pub(super) fn command() -> Command {
    Command::new("help", say!("help-about"), Topic::Server, plain(run)).button(plain(turn))
}

async fn run(call: Call, (): ()) -> Outcome {
    Ok(Reply::send(page(&call, Topic::Rules).await))
}

async fn turn(call: Call, Help { topic }: Help) -> Outcome {
    Ok(Reply::update(page(&call, topic).await))
}

async fn page(call: &Call, topic: Topic) -> Message {
    let authority = call.likely_authority().await;
    let usable = call
        .services
        .listings
        .iter()
        .filter(|it| it.access.check(call.request.place, authority).is_ok());
    views::help::page(topic, &usable.collect::<Vec<_>>())
}

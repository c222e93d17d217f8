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
    let settings = call.likely_settings().await;
    let authority = settings.authority(call.request.authority, &call.request.roles);
    let usable = call
        .services
        .listings
        .iter()
        .filter(|it| it.access.check(call.request.place, authority).is_ok());
    views::help::page(topic, settings.mode, &usable.collect::<Vec<_>>())
}

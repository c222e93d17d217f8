use super::export::export;
use crate::app::{Call, Caller, Command, Outcome, Reply, Services, erase_player, plain};
use crate::game::{PlayerId, Ticket};
use crate::store::{self, Tx};
use crate::views::help::Topic;
use crate::views::privacy::{ConfirmDelete, Delete};
use crate::views::{self, say};

pub(super) fn command() -> Command {
    Command::new("privacy", say!("privacy-about"), Topic::Server, plain(run))
        .button(plain(export))
        .button(plain(ask))
        .button(plain(delete).even_when_blocked())
}

async fn run(_: Call, (): ()) -> Outcome {
    Ok(Reply::send(views::privacy::policy()))
}

async fn ask(call: Call, _: Delete) -> Outcome {
    Ok(Reply::send(views::privacy::question(call.ticket())))
}

async fn delete(call: Call, ConfirmDelete { ticket }: ConfirmDelete) -> Outcome {
    call.write(redeem, ticket).await?;
    Ok(Reply::update(
        match erase_everywhere(&call.services, ticket.player).await {
            Ok(()) => views::privacy::deleted(),
            Err(error) => {
                tracing::error!("a player's data was not all deleted: {error}");
                views::privacy::partly_deleted()
            }
        },
    ))
}

async fn redeem(tx: &mut Tx, caller: &Caller, ticket: Ticket) -> Outcome<()> {
    caller.redeem(tx, ticket).await
}

async fn erase_everywhere(services: &Services, player: PlayerId) -> store::Result<()> {
    // A duel that has run out of time keeps its result, and is not forfeited.
    for place in services.store.places_of(player).await? {
        services.settle(place).await?;
    }
    erase_player(&services.store, player, || services.now())
        .await
        .map(drop)
}

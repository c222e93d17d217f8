//! Giving and taking the champion's role, by what Discord says of it at that moment.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::{GuildId, RoleId, UserId};
use serenity::http::{LightMethod, Route};

use super::guilds::Role;
use super::http::Payload;
use super::ids::Id;
use super::permissions::Permissions;
use super::respond::Responder;
use super::rest::Patience;
use super::rest_error::RestError;
use crate::app::{Input, Request, Value};
use crate::game::{self, Authority, Place, PlayerId};

/// Leaves time to answer, or to defer.
const TIME_TO_ASK: Duration = Duration::from_millis(1500);

/// A server's roles, with what channels allow them. Unlike the gateway's, these have not lost the
/// permissions that serenity does not know.
pub(super) struct Roles {
    everyone: Id,
    roles: Vec<Role>,
}

#[derive(Deserialize)]
struct Member {
    roles: Vec<Id>,
}

impl Roles {
    /// `None` if there is no such role.
    pub(super) fn is_powerful(&self, role: game::RoleId) -> Option<bool> {
        let of = |id| {
            self.roles
                .iter()
                .find(|role| role.id == id)
                .map(|role| role.permissions)
        };
        Some(of(Id(role.0))?.are_powerful_beside(of(self.everyone).unwrap_or_default()))
    }
}

impl Responder {
    pub(super) async fn roles(&self, place: Place, patience: Patience) -> Result<Roles, RestError> {
        let mut roles: Vec<Role> = self
            .rest
            .get(
                Route::GuildRoles {
                    guild_id: guild_id(place),
                },
                patience,
            )
            .await?;
        if let Some(guild) = self.guilds.get(game::GuildId(place.id())) {
            for role in roles.iter_mut().filter(|role| role.id != Id(place.id())) {
                // A room for champions is a fair prize.
                let in_channels = guild
                    .allowed_anywhere(role.id)
                    .without(Permissions::VIEW_CHANNEL);
                role.permissions = role.permissions.with(in_channels);
            }
        }
        Ok(Roles {
            everyone: Id(place.id()),
            roles,
        })
    }

    pub(super) async fn has_role(
        &self,
        (place, role, player): (Place, game::RoleId, PlayerId),
        patience: Patience,
    ) -> Result<bool, RestError> {
        let route = Route::GuildMember {
            guild_id: guild_id(place),
            user_id: UserId::new(player.0.cast_unsigned()),
        };
        Ok(self
            .rest
            .get::<Member>(route, patience)
            .await?
            .roles
            .contains(&Id(role.0)))
    }

    /// With `Put` or `Delete`.
    pub(super) async fn move_role(
        &self,
        method: LightMethod,
        (place, role, player): (Place, game::RoleId, PlayerId),
        patience: Patience,
    ) -> Result<(), RestError> {
        let route = Route::GuildMemberRole {
            guild_id: guild_id(place),
            user_id: UserId::new(player.0.cast_unsigned()),
            role_id: RoleId::new(role.0.cast_unsigned()),
        };
        self.rest
            .send((method, route), &Payload::None, patience)
            .await
            .map(drop)
    }

    /// Looks again at the roles that a manager names. If Discord is slow, the look before each
    /// grant still guards.
    pub(super) async fn judge_named_roles(&self, request: &mut Request) {
        let Input::Command { options, .. } = &mut request.input else {
            return;
        };
        let as_role = |(_, value): &(String, Value)| matches!(value, Value::Role(_));
        if !(request.bot_is_member
            && request.authority >= Authority::Manager
            && options.iter().any(as_role))
        {
            return;
        }
        let Ok(roles) = self
            .roles(request.place, Patience::once(TIME_TO_ASK, request.place))
            .await
        else {
            return;
        };
        for (_, value) in options {
            if let Value::Role(role) = value {
                role.is_powerful = roles.is_powerful(role.id).unwrap_or(role.is_powerful);
            }
        }
    }
}

fn guild_id(place: Place) -> GuildId {
    GuildId::new(place.id().cast_unsigned())
}

//! `tiles` and `store`.

use std::process::ExitCode;

use clap::Subcommand;
use serde_json::{Value, json};
use yosumi_protocol::club::{Change, ClubInfo, ClubRefusal, Collection, How};

use super::{
    account::{Account, visit},
    print, wrong_call,
};
use crate::{
    app::{
        Context,
        club::{Club, ClubError},
    },
    game::hexaflip::Tile,
    i18n::{Lang, Message, msg},
    present::tiles::{Ware, wares},
    ui::{
        self,
        text::{club::tiles, draw::Block},
    },
};

const COLUMNS: usize = 79;

#[derive(Subcommand)]
pub enum Command {
    Tiles {
        #[arg(long)]
        json: bool,
        #[arg(long)]
        trust_new_key: bool,
    },
    Store {
        #[arg(long)]
        json: bool,
        #[arg(long, value_name = "ID")]
        buy: Option<String>,
        #[arg(long)]
        trust_new_key: bool,
    },
}

impl Command {
    pub fn run(self, context: &Context, account: Option<Account>) -> Result<ExitCode, Message> {
        let lang = context.lang;
        match self {
            Self::Tiles { json, trust_new_key } => {
                let (club, info) = visit(context, account, trust_new_key)?;
                let collection = club.collection().map_err(explain)?;
                match json {
                    true => print(&format!("{}\n", collection_json(lang, &info, &collection))),
                    false => show_collection(lang, &club, &collection),
                }
            }
            Self::Store { json, buy, trust_new_key } => {
                let wanted = match buy.as_deref().map(tiles::parse_tile).transpose() {
                    Ok(wanted) => wanted,
                    Err(why) => return Ok(wrong_call(lang, &why)),
                };
                let (club, info) = visit(context, account, trust_new_key)?;
                let buyer = match wanted {
                    Some(tile) => Some(club.buy(tile.item()).map_err(explain)?),
                    None => club.or_as_guest(tiles::fetch, |why| ui::report(lang, &why))?,
                };
                print(&match json {
                    true => format!("{}\n", store_json(lang, &info, buyer.as_ref(), wanted)),
                    false => store_text(lang, buyer.as_ref(), wanted).to_string(),
                })
            }
        }
    }
}

fn explain(error: ClubError) -> Message {
    match error {
        ClubError::Refused(ClubRefusal::NotSignedIn) => msg!("cli-not-signed-in"),
        error => error.message(),
    }
}

fn show_collection(lang: Lang, club: &Club, collection: &Collection) -> Result<ExitCode, Message> {
    let lines = [tiles::heading(collection)].into_iter().chain(tiles::news(collection));
    let mut page: Block = lines.map(|line| lang.text(&line)).collect();
    page.push("");
    page.append(tiles::shelves(&tiles::collection_cards(lang, collection), COLUMNS));
    let status = print(&page.to_string())?;
    club.mark_seen(collection.mark)?;
    Ok(status)
}

fn store_text(lang: Lang, buyer: Option<&Collection>, bought: Option<Tile>) -> Block {
    let heading = lang.text(&tiles::store_heading(buyer));
    if let Some(tile) = bought {
        return Block(vec![lang.text(&msg!("text-tiles-bought", tile = tile.name())), heading]);
    }
    let cards = Vec::from_iter(wares(buyer).into_iter().map(|it| tiles::store_card(lang, it)));
    let mut page = Block(vec![heading, String::new()]);
    page.append(tiles::shelves(&cards, COLUMNS));
    page.push("");
    page.push(lang.text(&msg!("cli-store-how")));
    page
}

fn tile_json(lang: Lang, tile: Tile, count: Option<u32>) -> Value {
    json!({
        "id": tile.item().0, "name": lang.text(&tile.name()), "values": tile.values().to_array(),
        "tier": Lang::English.text(&tile.tier().name()), "price": tile.price(), "count": count,
    })
}

fn collection_json(lang: Lang, club: &ClubInfo, collection: &Collection) -> Value {
    let change = |Change { item, how }: &Change| {
        let (how, player) = match how {
            How::Starter => ("starter", None),
            How::Refill => ("given", None),
            How::WonFrom(name) => ("won", Some(name)),
            How::LostTo(name) => ("lost", Some(name)),
            How::Bought => ("bought", None),
        };
        json!({ "id": item.0, "how": how, "player": player })
    };
    let owned = tiles::owned(collection);
    let stack = |(tile, count)| tile_json(lang, tile, Some(count));
    json!({
        "club": club.name, "count": owned.size(), "earned": collection.earned,
        "spent": collection.spent, "balance": collection.balance(), "staked": collection.staked,
        "tiles": owned.stacks().into_iter().map(stack).collect::<Value>(),
        "changes": collection.changes.iter().map(change).collect::<Value>(),
    })
}

fn store_json(
    lang: Lang,
    club: &ClubInfo,
    buyer: Option<&Collection>,
    bought: Option<Tile>,
) -> Value {
    let offer = |it: Ware| tile_json(lang, it.tile, buyer.map(|_| it.owned));
    json!({
        "club": club.name, "balance": buyer.map(Collection::balance),
        "bought": bought.map(|tile| tile.item().0),
        "tiles": wares(buyer).into_iter().map(offer).collect::<Value>(),
    })
}

//! A picture for each family of items, and a colour for each kind. The game's artwork is not ours to use.

use leekodds_game::{Effect, Item, Line, Stat, kit};

/// Words in an item's key that tell its family. The first that matches counts.
const FAMILIES: [(&str, &str); 29] = [
    ("machine", MACHINE_GUN),
    ("magnum rhino", REVOLVER),
    ("neutrino quantum neutronium", ATOM),
    ("rifle", RIFLE),
    ("shotgun destroyer", SHOTGUN),
    ("laser", LASER),
    ("grenade bazooka trebuchet", BOMB),
    ("sword broadsword excalibur", SWORD),
    ("katana odachi saber", KATANA),
    ("axe scythe", AXE),
    ("spear", SPEAR),
    ("gazor toxin", CLOUD),
    ("shock flash", ZIGZAG),
    ("electrisor lightninger lightning thunder", BOLT),
    ("plasma", ORB),
    ("spark", SPARK),
    ("meteorite", METEOR),
    ("flame burning fire piquant capsaicin", FLAME),
    ("ice stalactite iceberg", SNOWFLAKE),
    ("pebble rock rockfall", ROCK),
    ("punishment devil arsenic kill apocalypse", SKULL),
    ("covid superinfection", VIRUS),
    ("hemorrhage", DROP),
    ("plague", BUBBLES),
    ("helmet", HELMET),
    ("fortress rampart", TOWER),
    ("steroid doping", PILL),
    ("bandage", BANDAGE),
    ("regeneration", CYCLE),
];

/// The strokes of an item's picture, in a square of 24.
pub(super) fn strokes(item: &Item) -> &'static str {
    let is_of = |(words, _): &&(&str, &str)| {
        item.key
            .split('_')
            .any(|word| words.split(' ').any(|it| it == word))
    };
    match (FAMILIES.iter().find(is_of), item.lines.first()) {
        (_, Some(line)) if line.effect == Effect::Summon => BULB,
        (Some((_, strokes)), _) => strokes,
        _ if item.weapon => PISTOL,
        (None, Some(line)) => of_line(line),
        (None, None) => DIAMOND,
    }
}

fn of_line(line: &Line) -> &'static str {
    use Effect::*;
    match (line.effect, line.effect.changes()) {
        (Poison, _) => DROP,
        (NovaDamage, _) => ATOM,
        (Vitality | NovaVitality | Revive, _) => HEART,
        (Antidote, _) => FLASK,
        (Debuff | TotalDebuff | Unshackle, _) => BAN,
        (Teleport | Swap | Pull | Push | Repel, _) => ARROWS,
        (_, Some((_, ..0))) => CHAIN,
        (_, Some((stat, _))) => of_stat(stat),
        (effect, None) if kit::takes_life(effect, line.turns) => BURST,
        (effect, None) if kit::gives_life(effect, line.turns) && line.turns == 0 => CROSS,
        (effect, None) if kit::gives_life(effect, line.turns) => SYRINGE,
        _ => DIAMOND,
    }
}

fn of_stat(stat: Stat) -> &'static str {
    match stat {
        Stat::AbsoluteShield => SHIELD,
        Stat::RelativeShield => WALL,
        Stat::DamageReturn => REBOUND,
        Stat::Strength => DUMBBELL,
        Stat::Magic => WAND,
        Stat::Agility => FEATHER,
        Stat::Wisdom => BOOK,
        Stat::Resistance => HEXAGON,
        Stat::Tp => STAR,
        Stat::Mp => BOOT,
        _ => CHEVRONS,
    }
}

/// The class that colours it.
pub(super) fn kind(item: &Item) -> &'static str {
    let Some(line) = item.lines.first() else {
        return "other";
    };
    match line.effect.changes() {
        _ if item.has(Effect::Poison) => "poison",
        _ if item.weapon => "weapon",
        _ if kit::takes_life(line.effect, line.turns) => "attack",
        _ if kit::gives_life(line.effect, line.turns) || line.effect == Effect::Antidote => "heal",
        _ if line.effect.harms() => "weaken",
        Some((Stat::AbsoluteShield | Stat::RelativeShield | Stat::DamageReturn, _)) => "shield",
        Some(_) => "boost",
        None => "other",
    }
}

const PISTOL: &str = "M3 7h18v4h-8l-1 3H9.5l-1 5H4l2-8H3z";
const REVOLVER: &str = "M21 7H6L4 5m17 2v3h-6v3H9l-1 6H3l3-9V7m4 0v6";
const MACHINE_GUN: &str = "M2 9h14v4H6l-4 2zm14 1h6m-11 3v6h3l-1-6M8 9V6h5v3";
const RIFLE: &str = "m2 16 5-4h15M2 16l2 3 5-4h7v-3m-5 0V8M8 8h7";
const SHOTGUN: &str = "m2 17 4-9h16v4H9l-4 7zm10-5v3h6v-3";
const LASER: &str = "M2 8h6l3 4-3 4H2zm9 4h11m-7-4 1-2m-1 10 1 2m3-9 2-2m-2 8 2 2";
const BOMB: &str = "M10 8a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm4.5 2L18 6.5M19 2v1m3 3h-1";
const SWORD: &str = "M20 4v4L10 17l-3-3L16 4zM5 12l7 7m-4-3-4 4";
const KATANA: &str = "M21 3c-2 6-7 11-12 14M21 3C17 8 12 12 7 14m-2-2 5 7m-3-3-4 5";
const AXE: &str = "M4 21 15 7m-3-1 3-3c1 3 3 5 6 5-1 4-3 6-7 7 1-3 0-4-2-5";
const SPEAR: &str = "M3 21 15 9m-2-3 8-3-3 8-3-2z";
const CLOUD: &str =
    "M7 16a4 4 0 0 1 0-8 5.5 5.5 0 0 1 10.5 1A3.5 3.5 0 0 1 17 16zm1 4h.1m4 0h.1m4 0h.1";
const ATOM: &str =
    "M12 12h.1M4.5 4.5c3-3 18 12 15 15s-18-12-15-15zm15 0c-3-3-18 12-15 15s18-12 15-15z";
const BOLT: &str = "M13 3 5 14h6l-1 7 9-11h-6z";
const FLAME: &str = "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 3-5 0 2 1 3 2 3 1-3-1-6 1-10z";
const SPARK: &str = "M12 3v5m0 8v5m-9-9h5m8 0h5M6 6l3 3m6 6 3 3m0-12-3 3m-6 6-3 3";
const METEOR: &str = "M9 10a5 5 0 1 0 0 10 5 5 0 0 0 0-10zm0-3 4-4m1 7 6-6m-3 11 4-4";
const ZIGZAG: &str = "M2 12h4l2-6 4 12 3-9 2 3h5";
const ORB: &str = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm1 4-4 5h6l-4 5";
const HELMET: &str = "M4 20v-8a8 8 0 0 1 16 0v8h-5v-5h2v-3H7v3h2v5z";
const TOWER: &str = "M5 4v5l2 2v10h10V11l2-2V4h-3v2h-2.5V4h-3v2H8V4zm7 12v5";
const PILL: &str = "m5 13 8-8a4.2 4.2 0 0 1 6 6l-8 8a4.2 4.2 0 0 1-6-6zm4-4 6 6";
const BANDAGE: &str = "M3 15 15 3l6 6L9 21zm4-4 6 6M11 7l6 6m-5-1h.1";
const CYCLE: &str = "M20 12a8 8 0 1 1-3-6.2M18 2v4.5h-4.5M12 9v6m-3-3h6";
const SNOWFLAKE: &str = "M12 3v18M4 7.5l16 9m0-9-16 9M9 4l3 3 3-3M9 20l3-3 3 3";
const ROCK: &str = "m4 18 2-8 6-5 6 4 3 9-5 2H8zm2-8 6 3 6-4m-6 4v7";
const SKULL: &str = "M8 20v-3a8 8 0 1 1 8 0v3zm1-9h.1m6 0h.1M12 17v3";
const VIRUS: &str = "M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10zm0-4v4m0 10v4m-9-9h4m10 0h4M5.5 5.5l3 3m7 7 3 3m0-13-3 3m-7 7-3 3";
const BUBBLES: &str = "M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM7 12a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm10 0a4 4 0 1 0 0 8 4 4 0 0 0 0-8z";
const DROP: &str = "M12 3c3 5 6 8 6 12a6 6 0 0 1-12 0c0-4 3-7 6-12z";
const CROSS: &str = "M9 4h6v5h5v6h-5v5H9v-5H4V9h5z";
const SYRINGE: &str = "m14 6 4 4-8 8H6v-4zm-8 12-3 3M13 5l6 6m-3-3 3-3m-2-2 4 4";
const HEART: &str = "M12 20 5 13a4.5 4.5 0 0 1 7-6 4.5 4.5 0 0 1 7 6z";
const FLASK: &str = "M9 3h6m-5 0v6L4 20h16L14 9V3M7 15h10";
const SHIELD: &str = "m12 3 7 3v6c0 4-3 7-7 9-4-2-7-5-7-9V6z";
const WALL: &str = "M3 5h18v14H3zm0 7h18M9 5v7m6-7v7m-3 0v7";
const REBOUND: &str = "M20 4v16M4 6l13 6-13 6m2-5-2 5 5 2";
const DUMBBELL: &str = "M7 6v12M17 6v12M3 9v6m18-6v6M7 12h10";
const WAND: &str = "M4 20 14 10m3-7v3m0 5v3m-6-7h3m5 0h3";
const FEATHER: &str = "M4 20 15 9M7 17C5 8 12 3 20 4c1 8-4 15-13 13z";
const BOOK: &str = "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zm0 0v14";
const HEXAGON: &str = "m12 3 8 4.5v9L12 21l-8-4.5v-9zm0 6v6";
const STAR: &str = "m12 3 2.7 6 6.3.6-4.8 4.3 1.4 6.3L12 17l-5.6 3.2 1.4-6.3L3 9.6 9.3 9z";
const BOOT: &str = "M6 3h7v9l7 3v5H5zm-1 14h15";
const CHEVRONS: &str = "m6 12 6-6 6 6M6 19l6-6 6 6";
const CHAIN: &str = "m9 15 6-6m-4-3 1-1a4.9 4.9 0 0 1 7 7l-1 1m-5 5-1 1a4.9 4.9 0 0 1-7-7l1-1";
const BAN: &str = "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM6.5 6.5l11 11";
const ARROWS: &str = "M4 8h16m-4-4 4 4-4 4m4 4H4m4-4-4 4 4 4";
const BULB: &str = "M12 21c-4 0-7-2-7-5s4-4 7-7c3 3 7 4 7 7s-3 5-7 5zm0-12V3m0 4L8 4m4 3 4-3";
const BURST: &str = "m12 3 2 6 6-3-3 6 4 3-6 1v5l-4-4-5 3 2-6-5-3 6-1z";
const DIAMOND: &str = "m12 4 8 8-8 8-8-8z";

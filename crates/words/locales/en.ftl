## Formats

language_name = English
decimal_mark = {"."}
thousands_mark = {","}
percent = { $number }%
estimate_about = about { $number }% ± { $margin }
estimated_number = about { $number } ± { $margin }
estimate_under = likely under { $number }%
estimate_over = likely over { $number }%
range_in_words = { $min } to { $max }
at_place = { $place }: { $message }
place_cell = { $sheet }, row { $row }, column { $column }
place_row = { $sheet }, row { $row }
step_number = Step { $number }
step_of_turn = Turn { $turn }, { $side ->
    [caster] step
   *[target] the target’s step
} { $number }

## Bad input

why_empty = There is nothing to read.
why_too_big = This is larger than the limit of { $megabytes } MB.
why_not_text = This is a workbook, an archive or an image. Save it as JSON or CSV text.
why_syntax = This is not valid JSON at line { $line }, column { $column }.
why_cut_short = The JSON is cut short at line { $line }: a closing bracket or quote is missing.
why_too_deep = Lists and objects are nested past the limit of { $limit } levels.
why_repeated = "{ $name }" appears twice.
why_missing = This is required and is missing.
why_expected = Expected { $shape }, found { $found }.
why_out_of_range = { $value } is outside the limits, { $min } to { $max }.
why_exceeds = This cannot be more than { $other }.
why_too_many = There are more entries than the limit of { $limit }.
why_too_long = This is longer than the limit of { $limit } characters.
why_unknown_field = Unknown field "{ $name }". Did you mean "{ $nearest }"?
why_unknown_name = Unknown name "{ $name }". Did you mean "{ $nearest }"?
why_conflict = This conflicts with "{ $other }": give only one of them.
why_newer_version = This is format version { $version }, from a later release of leekodds. Reload the page to update it, or install the latest command.
why_not_a_leek = No leek found. Expected a leek/get reply, a fight report, a Restator export or a generator scenario.
why_not_game_data = No weapon, chip or component found. Expected the game’s weapons.json, chips.json or components.json, or a data/get-all reply.
why_two_hits_in_one_draw = A points exchange cannot decide criticals, since one draw can give two successes.
why_not_a_base = A featured rule cannot be based on a points exchange or on another featured rule.
why_missing_column = The header has no "{ $name }" column.
why_too_many_cells = This row has more cells than the header’s { $columns } columns. Put quotes around cells that hold the separator.
why_part_of_a_point = { $text } is not a whole number of points; one point is { $per_point }.
why_no_turns_left = An effect lasts at least 1 turn, or -1 for ever.
why_not_a_fight = This is not a fight report. Expected a fight/get reply or the generator’s output.
why_fight_queued = This fight is still in the game’s queue. Get its report again once it has been played.
why_fight_refused = The game answered with the error “{ $error }” in place of a fight. Check its id; an old or secret fight may need you to be logged in.
why_fight_too_old = This report is in the format of before June 2022. Items had other numbers then, so its odds would be wrong.
why_fight_cut_off = This report is cut off at line { $line }. Copy all of it, or save it as a file and open that.
why_no_such_entity = The report lists no entity { $id }.
term_object = an object
term_list = a list
term_text = a text
term_number = a number
term_whole = a whole number
term_flag = true or false
why_not_a_link = This is not a leekodds link: what follows the # is not recognised.
why_newer_link = This link is in format { $version }, from a later release of leekodds. Reload the page to update it, or install the latest command.
why_link_cut_short = This link is cut short: its end is missing. Copy the whole of it again.
why_link_altered = This link is damaged: some of its characters have changed. Copy it again.
why_link_too_long = This link is longer than the limit of a million characters.
why_unknown_word = This link uses a word from a later release of leekodds. Reload the page to update it, or install the latest command.
why_unknown_weapon = Weapon { $id } is not in the game data and was skipped.
why_unknown_chip = Chip { $id } is not in the game data and was skipped.
why_unknown_component = Component { $id } is not in the game data and was skipped; the totals still count it.
why_chips_beyond_ram = This leek carries { $chips } chips, and its RAM holds { $ram }. All are kept, but the game would not let it use them all.
why_only_items_seen = It has only the items that it was seen to use in the fight.

## Remarks on a combo

why_not_enough_tp = Not enough TP for { $item }: { $spent } needed by now, { $available } available.
why_too_many_uses = { $item } has a limit of { $limit } { $limit ->
    [one] use
   *[other] uses
} per turn.
why_on_cooldown = { $item } is on cooldown.
why_boss_item = { $item } is a boss’s or a plant’s item: players cannot equip it.
why_above_level = { $item } needs level { $level }.
why_outside_area = The area of { $item } has no cell at offset { $offset }, so it misses.
why_passive = The passive effect of { $side ->
    [caster] your
   *[target] the target’s
} { $item } is not modelled.
why_summon = { $item } summons or revives, which is not modelled.
why_unknown_effect = { $item } has an unknown effect, which is not modelled.
why_may_lack_tp = { $item } needs { $spent } TP by now, and the rolls leave { $least } to { $most }. It is skipped when they fall short.
why_disarmed = A disarmed leek cannot use { $item }. It is skipped while that lasts.
why_spreads = { $item } spreads to a leek within 2 cells as its bearer’s turn ends. The odds assume that the leeks stay further apart.
why_vitality_may_fail = { $item } gives its life here, as measured before version 3. An unhealable leek is said to get none of it now.
why_state_may_be_lifted = { $item } leaves states here, as measured before version 3. Above 50%, it is said to lift them now.
why_fixed_critical_chance = The critical rule takes its chance from the starting agility: later agility buffs do not move it.
why_needs_move = { $item } needs a move of { $cells } { $cells ->
    [one] cell
   *[other] cells
}.
why_too_close_to_self = { $item } has a minimum range, so the game does not let you aim it at yourself.
why_reaches_nobody = Aimed this way, { $item } does nothing in a duel.
why_too_large = There are too many outcomes to compute this exactly.
why_imprecise = These hits differ too much in size for the unrounded model to be exact.
why_life_feeds_back = The unrounded model does not apply, because a leek’s life changes what later steps do.

## Searches without an answer

why_no_tp = The search needs your leek’s TP, which are not set.
why_no_items = Your leek carries no items. Add its weapons and chips.
why_nothing_usable = No legal combo: every item is on cooldown, above the level or not for players.
why_nothing_harms = None of the usable items deals damage that counts for this goal.
why_nothing_heals = None of the usable items heals you.
why_out_of_reach = No item that would serve this goal can be aimed at a distance of { $distance }.
why_too_few_tp = Too few TP for this goal: the cheapest use takes { $cost } TP, and you have { $tp }.
why_all_suicidal = Every combo that would serve this goal can kill you. Allow such combos to see them.
why_all_overheal = Every healing combo overheals more often than allowed. Lower your life below its max life, or raise the bound.
why_gave_up = The search stopped before it found an answer. One may still exist.
why_no_build_has_a_combo = No build that meets the minimums has the TP for a safe combo.
why_floor_out_of_reach = The minimum of { $floor } on { $attribute } is out of reach at this level, even with all the capital.
why_floors_conflict = The minimum of { $floor } on { $attribute } cannot be met together with the other minimums, with { $capital } capital.
why_too_many_locked = The locked components take { $used } slots, and there are { $slots }.
why_too_many_weapons = Your leek carries { $weapons } weapons, and this level has { $slots } weapon slots.
why_too_many_forgotten = A leek can carry only one forgotten weapon.
why_all_overheal_or_suicidal = Every healing combo overheals more often than allowed, or can kill you.
why_none_within_limits = Every combo that would serve this goal breaks one of your limits on life, TP or MP.
why_nothing_gets_through = No plan leaves the target with less life than it starts with: its shields or its heals undo all that you can deal.
why_all_too_large = No combo was found: those that might serve have too many outcomes to evaluate.
why_none_without_unknown = No combo was found, but { $item } has an unknown effect, which is not modelled and might make one.

## What a search has shown, and left out

why_complete = Proven best: the search was complete.
why_under_way = The best so far; still searching.
why_out_of_time = Not proven: the search ran out of time.
why_interrupted = Not proven: the search was interrupted.
why_combo_too_large = Not proven: a combo that might do better has too many outcomes to evaluate.
why_not_modelled = Not proven: { $item } might do more than is modelled.
why_no_bound = Not proven: no bound is known to hold for { $item }, and there are too many combos to try them all.
why_not_monotone = Not proven: more of a stat can be worse here, so the search may have passed over something better.
why_heuristic = The best of many that were tried, which is not a proof.
why_unavailable = Left out, as not usable this turn: { $items }.
why_locked = Left out, as above level { $level }: { $items }.
why_for_bosses = Left out, as only for bosses or plants: { $items }.
why_unknown_level = Left out, as their level is unknown: { $components }. A component is used if you list it among those owned.
why_estimated_level = Left out on an estimate of their level, although level { $level } may equip them: { $components }.
why_beyond_range = Left out, as out of range at a distance of { $distance }: { $items }.
why_instant_kills = Left out, as killing at any life: { $items }.
why_attacks = Left out, since this goal attacks only if nothing else heals: { $items }.
why_not_carried = Left out, as in hand but not among the items carried: { $items }.
why_limits = Only what keeps within your limits on life, TP and MP was searched.
why_self_harm = Left out, as hurting you for no better odds of a kill: { $items }.
why_guessed_prices = The components that your leek wears are not known, so the price of its next points is a guess. Mark those that it wears under Components.
why_unexplained = Your leek has { $capital } capital’s worth more than its level and the known components explain, so this build is given the same. Its own components may be altered.
why_long_combos = Combos of more than { $steps } steps were left out.
why_risky_combos = Combos that can kill you were left out, and some of them do better.
why_lives_above = The table stops at { $life } life, although these combos can deal more.
risky_kill = One of them, { $combo }, kills: { $kill }, with a { $death } risk to you.
risky_combo = The best of them is { $combo }, with a { $death } risk to you.
no_use_needed = nothing but its poison
plan_is_fixed = A plan is fixed in advance: it does not adapt to the rolls, or to what the target does.
for_earlier_inputs = This result is for earlier inputs.
proven_but_for_omissions = Proven best, apart from what was left out.
not_proven = The best found, but not proven: the search was stopped.

## Other analyses without an answer
why_never_succeeds = This rule can never succeed, so the wait has no end.
why_wait_too_long = The wait is too long to tabulate draw by draw, so some figures are missing.
why_count_too_large = There are too many draws to count the successes exactly.
why_streak_too_large = There are too many draws to compute the longest dry streak exactly.
why_cap_too_large = The period is too long to compute the server’s cap exactly.
why_too_many_states = This rule has too many states to analyse: its wait is too long or its bag too large.
why_no_ward = The ward requirement cannot be met: no ward card is left that this hero can play.
why_no_blink = The blink requirement cannot be met: no blink card is left that this hero can play.
why_too_much_lifesteal = The lifesteal requirement cannot be met: a deck can have at most { $most } points.
why_too_many_decks = These cards allow too many decks to search exactly.

## Stats

term_life = Life
term_strength = Strength
term_agility = Agility
term_magic = Magic
term_science = Science
term_wisdom = Wisdom
term_resistance = Resistance
term_power = Power
term_absolute_shield = Absolute shield
term_relative_shield = Relative shield %
term_damage_return = Damage return
term_frequency = Frequency
term_cores = Cores
term_ram = RAM
term_tp = TP
term_mp = MP
term_max_life = Max life
term_poison = Poison

## Effects, areas and modifiers

effect_damage = Damage
effect_life_damage = Damage from own life
effect_poison = Poison
effect_nova_damage = Nova damage
effect_heal = Heal
effect_flat_heal = Fixed heal
effect_take_life = Life taken
effect_vitality = Vitality
effect_nova_vitality = Nova vitality
effect_kill = Instant kill
effect_scaled_strength = Strength (by science)
effect_scaled_agility = Agility (by science)
effect_scaled_resistance = Resistance (by science)
effect_scaled_wisdom = Wisdom (by science)
effect_scaled_mp = MP (by science)
effect_scaled_tp = TP (by science)
effect_strength = Strength
effect_magic = Magic
effect_science = Science
effect_agility = Agility
effect_resistance = Resistance
effect_wisdom = Wisdom
effect_power = Power
effect_superinfection = Superinfection
effect_mp = MP
effect_tp = TP
effect_relative_shield = Relative shield %
effect_absolute_shield = Absolute shield
effect_flat_relative_shield = Fixed relative shield %
effect_relative_vulnerability = Vulnerability %
effect_absolute_vulnerability = Vulnerability
effect_take_shield = Shield taken
effect_damage_return = Damage return %
effect_shackle_mp = MP shackle
effect_shackle_tp = TP shackle
effect_shackle_strength = Strength shackle
effect_shackle_agility = Agility shackle
effect_shackle_wisdom = Wisdom shackle
effect_debuff = Effects reduced %
effect_total_debuff = All effects reduced %
effect_antidote = Antidote
effect_unshackle = Shackles removed
effect_state = State
effect_aftereffect = Aftereffect
effect_teleport = Teleport
effect_swap = Swap places
effect_pull = Pull
effect_push = Push
effect_repel = Repel
effect_summon = Summon
effect_revive = Revive
effect_spread = Spread
effect_unknown = Unknown effect
area_cell = One cell
area_laser = Laser
area_diamond1 = Diamond 1
area_diamond2 = Diamond 2
area_diamond3 = Diamond 3
area_plus2 = Plus 2
area_plus3 = Plus 3
area_cross1 = Cross 1
area_cross2 = Cross 2
area_cross3 = Cross 3
area_square1 = Square 1
area_square2 = Square 2
area_first_in_line = First in line
area_enemies = All enemies
area_allies = All allies
targets_both = Either leek
targets_enemy = The enemy
targets_caster = Its user
targets_others = Allies or summons
modifier_stacks = Stacks
modifier_per_target = Times the leeks hit
modifier_on_caster = Lands on its user
modifier_once = Not if already affected
modifier_irreducible = Irreducible

## Around every page

pages = Pages
tagline = Leek Wars kill odds
more_pages = More
page_odds = Odds
page_best = Plan
page_items = Items
page_build = Build
page_review = Review
page_code = Code
page_luck = Luck
page_paragon = Paragon
undo = Undo
redo = Redo
switch_theme = Switch between light and dark
copy_link = Copy link
link_copied = Link copied.
copy_by_hand = Copy this text
link_refused = This link cannot be opened. { $reason }
link_from_later = It may come from a later release: reload the page to update.
link_lacks_your_data = This link does not use the game files that you loaded.
use_my_data = Use them
dismiss = Dismiss
notices = Notices
loading = Loading…
download_failed = This part of the page could not be downloaded.
try_again = Try again
update_ready = A new version is ready.
reload = Reload
unofficial = Unofficial. Leek Wars and its item data belong to their makers.
data_of = { $changes ->
    [0] Game data { $date }
    [one] Game data { $date }, with 1 change
   *[other] Game data { $date }, with { $changes } changes
}
dated = of { $date }
dated_second_hand = of { $date } or later, second-hand
answer = Answer
working = Working it out…
no_answer = There is no answer for these inputs.
field_is_invalid = Not up to date: mend the field "{ $field }".
searching = Searching
cancel = Cancel
cancelled = Stopped.
search_again = Run again
worker_failed = The background calculation stopped, or could not be loaded. Your inputs are safe.
table_and_files = Table and downloads
table_is_a_selection = These are evenly spaced values and the spikes. The CSV has every value.
estimated = { $title } (estimate, ± { $margin } pt)
margin_of = { $name }, margin
chart_keys = { $title }. The left and right arrows read values.
type_a_number = Type a number.
exceeds = { $field } cannot be more than { $other }.
unreadable_file = The browser could not read this file.
add = Add
any = any
none = none
close = Close
compare = Compare
delete = Delete
done = Done
edit = Edit
edit_named = Edit { $name }
level = Level
name = Name
open = Open
open_file = Open a file
presets = Presets
remove = Remove
remove_item = Remove { $item }
reset = Reset
stat = Stat
chance = Chance
now_at = now: { $value }
list_separator = {"; "}

## The two leeks

your_leek = Your leek
you = You
your_life = Your life
situation = Situation
on_cooldown = On cooldown
target = Target
a_leek = Leek
name_and_level = { $name }, level { $level }
a_target = a target with { $life } life
named_target = { $name } at { $life } life
behind_shields = { $shields ->
    [absolute] { $target } behind { $absolute } shield
    [relative] { $target } behind a { $relative }% shield
    [both] { $target } behind { $absolute } and { $relative }% shields
   *[none] { $target }
}
owned_stat = { $stat } ({ $side ->
    [self] you
   *[target] target
})
same_as_life = = life
in_hand = In hand
no_weapon = No weapon
more_stats = { $count ->
    [0] More stats
   *[other] More stats ({ $count } set)
}
import = Import
import_target = Import the target
swap = Swap the leeks: can they kill me?
your_items = Your weapons and chips
choose_items = Choose items
carries_nothing = Your leek carries nothing yet.
mark_cooldown = { $item } is on cooldown
mark_ready = { $item } is ready
show_more_items = Show { $count } more
show_fewer = Show fewer
not_carried = Played in Odds, but not carried by your leek: { $items }.
carry_them = Add to its items
not_built_in = Edited, or from loaded game files: { $names }.
shields_up = Shields up
shield_chips = Shield chips
target_shield_chips = The target’s shield chips
shields_help = Each counts at its average roll, from the target’s own stats.
effects_on = Effects on { $side ->
    [self] your leek
   *[target] the target
}
effects_help = Each counts at its average roll, from its caster’s stats. Click its tag to change that.
effect_tag = { $item }, { $turns ->
    [0] permanent
    [one] 1 turn
   *[other] { $turns } turns
}
effect_from = { $effect }, cast by { $side ->
    [self] you
   *[target] the target
}
usual_amounts = From { $side ->
    [self] your
   *[target] the target’s
} stats: { $usual } on average, and { $range } over all rolls and criticals.
cast_by = Cast by
turns_left = Turns left
turns_left_help = Give the turns that the game shows as you start to play. They count down on the turns of the leek that cast it.
for_ever = permanent
with_passive = with the passive of { $items }
use_as = { $side ->
    [self] Use as your leek
   *[target] Use as target
}
quick_start = Quick start
quick_target = Choose a usual target
quick_start_help = Plausible leeks, made from the level’s real capital, items and components. Undo brings your own back.
kind = Kind of leek
kind_strength = Strength
kind_poison = Poison
kind_tank = Tank
kind_damage_return = Damage return
leek_of_strength = Strength leek
leek_of_poison = Poison leek
leek_of_tank = Tank leek
leek_of_damage_return = Damage return leek
rival_of_strength = Strength rival
rival_of_poison = Poison rival
rival_of_tank = Tank rival
rival_of_damage_return = Damage return rival
kind_needs_level = Its first chip unlocks at level { $level }. Until then, this is a strength leek.
start_with_both = Start with both
only_your_leek = Change only my leek
only_the_target = Change only the target
your_level = Your level
distance = Distance

## Items and steps

add_steps = Add to the combo
search_items = Search weapons and chips
item_kind = Kind of item
all_items = All
weapons = Weapons
chips = Chips
up_to_level = Up to level
only_carried = Only my leek’s
only_the_targets = Only the target’s
only_either_leeks = Only from these leeks’ items
no_item_matches = No item matches. Change the search or the filters.
after_shields = { $effect } { $range }, { $left } past shields
boss_only = not for players
level_short = level { $level }
level_estimated = level { $level }, estimated ({ $least }–{ $level })
level_unknown = level unknown
tp_cost = { $tp } TP
combo_full = A combo has at most { $limit } steps.
items_carried = { $count } { $count ->
    [one] item
   *[other] items
} carried
combo = Combo
combo_named = Combo { $letter }
open_in_odds = Open in Odds
remove_combo = Remove combo { $letter }
step_keys = The left and right arrows move this step, and Delete removes it.
aim = Aim
aim_target = on the target
aim_self = on yourself
hits_its_user = hits its user too
aim_itself = on itself
aim_you = on you
offset = Offset
offset_cells = { $cells ->
    [0] at the centre
    [one] 1 cell off centre
   *[other] { $cells } cells off centre
}
move_earlier = Move earlier
move_later = Move later
repeat = Repeat

## Turns and replies

turn = Turn
turn_number = Turn { $turn }
count_of_turns = { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}
item_on_turn = { $item } on turn { $turn }
add_to_turn = Add to turn { $turn }
repeat_turn = Repeat this turn
insert_turn = Insert a turn before
remove_turn = Remove turn { $turn }
remove_later_turns = Remove the later turns
left_out_of_turn = Left out of turn { $turn }, as on cooldown or short of TP: { $items }.
plan_full = A fight ends after { $limit } turns.
play_on = Play on until it dies
nobody_dies = Played on like this for all 64 turns of a fight, no simulated duel ended in a death. The turns are as they were.
tp_short = { $cost }/{ $available } TP
step_skipped = Chance that { $item } is skipped: { $chance }.
nothing = nothing
reply = Reply
replies = Replies
it_plays = it plays
with_replies = { $own } (it plays { $replies })
add_reply_to_turn = Add a reply to turn { $turn }
target_replies = The target’s replies
replies_help = These fill in the target’s turns, within its TP and cooldowns. A target that carries no such chip gets the best of its level. Any other reply can be added on its turn.
habit_heals = It heals each turn
habit_shields = It keeps its shields up
uses_antidote = It uses Antidote
never = never
on_turn = on turn { $turn }
clear_replies = Remove every reply
shields_twice = Counted twice: { $items }. A shield chip that is pressed on the target’s panel stays up for the whole duel, on top of its replies.

## The verdict

empty_combo = Add a weapon or a chip to see its odds.
no_kill = No kill
kill_is_certain = Certain
kill_is_almost_sure = Almost sure
kill_is_likely = Likely
kill_is_unlikely = Unlikely
kill_is_long_shot = Long shot
estimate_within = Estimate ± { $margin }
when = { $moment ->
    [now] {" "}this turn
    [next_turn] {" "}by its next turn
    [all_ticks] {" "}with all the poison, if it never heals or cures
   *[other] {""}
}
long_combo = Combo { $letter } ({ $steps } steps)
kills = chance that { $combo } kills { $target }{ $when }.
always_kills = { $combo } is certain to kill { $target }{ $when }.
never_kills = { $combo } cannot kill { $target }{ $when }.
shield_stops = { $hits ->
    [one] The shield stops the hit.
   *[other] The shield stops each of the { $hits } hits.
}
takes_no_life = It takes no life.
takes_share = It takes { $share } of that life on average.
takes_share_later = The poison then takes { $poison } of that life on average.
takes_share_and_more = It takes { $share } of that life on average, and the poison { $poison } more.
healing = Healing
for_turns = { $turns ->
    [0] until the fight ends
    [one] for 1 turn
   *[other] for { $turns } turns
}
heals = life for { $side ->
    [self] you
   *[target] the target
} from { $combo }.
heals_later = life for { $side ->
    [self] you
   *[target] the target
} from { $combo }, at the start of each turn { $turns }.
heals_and_more = life for { $side ->
    [self] you
   *[target] the target
} from { $combo }, then { $each } at the start of each turn { $turns }.
heals_nothing = { $side ->
    [self] healing for you from { $combo }: no heal or life steal reaches you.
   *[target] healing for the target from { $combo }: no heal in it reaches an enemy.
}
heal_wasted = On average, { $wasted } of { $mean } is overheal.
bar_average = On average:
bar_average_within = Estimated average, ± { $margin }:
bar_direct = direct
bar_poison = { $until ->
    [next_turn] poison by its next turn
   *[all_ticks] poison in all
}
bar_left = life left
on_average = { $mean } on average
amounts = { $range } { $view ->
    [healing] healing
    [own_life] life left
    [next_turn] damage by its next turn
    [all_ticks] damage with all poison
   *[damage] damage
}
summary = { $amounts }, { $mean } ± { $sd } on average
summary_estimated = { $amounts } simulated, { $mean } on average
tp_of = { $cost } of { $available } TP
too_large_to_compute = too large to compute
dead_by = Target dead { $moment ->
    [next_turn] by its next turn
    [all_ticks] with all the poison
   *[now] this turn
}: { $chance }
risk_of_dying = You die: { $chance }
overheal = Chance of overheal: { $chance }
if_allowed = If it were allowed
not_legal = Not allowed in game
what_to_play = What should I play?
and_with_antidote = And with Antidote?
thresholds = { $certain ->
    [0] The kill is never certain
   *[other] The kill is certain up to { $certain } life
}, { $likely ->
    [0] never 95% likely
   *[other] 95% likely up to { $likely }
}, and 50% up to { $even }.
no_thresholds = No target is killed even half the time.
leads = Most lethal, by the target’s life: { $list }
lead = { $count ->
    [one] { $combos } at { $lives }
   *[other] { $combos } tied at { $lives }
}
criticals_follow = What if: criticals follow this rule and not the game’s: { $rule }.
more_remarks = And { $count } more.
copy_verdict = Copy the verdict
verdict_copied = Verdict copied.
download_numbers = Numbers as JSON
still_working = The figures are not ready yet.
verdict_to_copy = { $verdict } ({ $assumptions }).
holding = { $weapon } in hand
criticals_are = criticals by { $rule } { $json }
at_distance = distance { $cells }
edited_item = { $item } edited
data_dated = game data { $date }
certain = certain

## The verdict on a duel

full_stop = { $text }.
by_turn = By turn { $turn }
dead_first = Dead { $when ->
    [on] on
   *[by] by
} turn { $turn }: { $chance }
dead_later = by turn { $turn }: { $chance }
survives = { $turns ->
    [one] This turn
   *[other] These { $turns } turns
} cannot kill { $target }.
survived_samples = In { $samples } simulated duels, { $turns ->
    [one] this turn
   *[other] these { $turns } turns
} never killed { $target }.
life_range = { $extent ->
    [mostly] { $range } life, 9 times in 10
    [estimated] about { $range } life, 9 times in 10
    [steady] about { $range } life
   *[always] { $range } life
}
it_ends_on = It ends on { $life }.
you_end_on = You end on { $life }
you_die_by = You die by turn { $turn }: { $chance }
estimated_from_duels = Estimated from { $samples } duels, ± { $margin } points
bar_median = The target, typically:
bar_median_estimated = The target, typically, in { $samples } simulated duels:
bar_taken = lost
dead_by_turn = Dead by each turn
life_by_turn = Life after each turn
start = start
band = 9 times in 10
band_low = low (5%)
band_median = median
band_high = high (95%)

## The charts of a combo

show = What the charts show
view_damage = Damage now
view_next_turn = With poison, by its next turn
view_all_ticks = With all the poison
view_healing = Healing on yourself
view_own_life = Your life afterwards
quantity_damage = Damage
quantity_next_turn = Damage by its next turn
quantity_all_ticks = Damage with all poison
quantity_healing = Healing now
quantity_own_life = Your life
target_life_left = Target’s life left
distribution_of = { $quantity }: chance of each amount
cumulative_of = { $quantity }: chance of { $side ->
    [most] at most
   *[least] at least
} this much
running_total = Side counted
at_least = At least
at_most = At most
exactly = Exactly
game_rolls = In game
unrounded = Unrounded
unrounded_density = Unrounded density
atom = Atom
killing_side = Kills
life_line = Life { $life }
no_chart = There is no chart for this view. { $reason }
atoms_help = A stem is an atom of the unrounded curve. In game, nearby rolls round to the same value, so its chance in the table can be higher.
no_curve = The charts show the game’s whole numbers alone, with no unrounded curve. { $reason }

## Looking closer

panel_against = Odds against a stat
panel_interval = Chance of an interval
panel_steps = Step by step
panel_formulas = Formulas
panel_criticals = What if criticals followed another rule?
kill_odds = Kill odds
kill_odds_by = { $moment ->
    [next_turn] Kill odds by its next turn
    [all_ticks] Kill odds with all the poison
   *[now] Kill odds
}
kill_odds_by_turn = Kill odds by turn { $turn }
kill_odds_by_last_turn = Kill odds by each plan’s last turn
dead_by_choice = Dead by
last_turn = The last turn
odds_against = { $odds } against { $stat }
from = From
to = To
interval = from { $from } to { $to }
interval_from = of { $from } or more
interval_to = of { $to } or less
interval_help = Type one end or both.
step = Step
effect = Effect
normal = Normal
critical = Critical
critical_chance = Critical chance
by_rule = by the rule
shields_took = Shields took
returned = Returned
stolen = Life stolen
in_force = In force
after_step = After step
damage_after_step = Damage after step { $number }
formulas_help = Without the game’s rounding, damage has a density made of polynomial pieces, plus atoms: single values with a probability of their own. The running total in the second chart is its CDF.
formulas_need_damage = Formulas exist for damage alone, in a combo that does not heal the target.
formula_counts = { $pieces } { $pieces ->
    [one] piece
   *[other] pieces
} and { $atoms } { $atoms ->
    [one] atom
   *[other] atoms
}
formulas_cut = The first { $limit } are listed. The JSON download has them all.
atoms = Atoms
atom_at = Atom at
probability = Probability
density = Density
piece = Piece
criticals_help = In the game each use is critical by an independent draw, with a chance of agility ÷ 1,000. The other rules are only what-ifs.
game_criticals = The game’s
pity_on = on use { $count }
bag_of = { $count } in { $size }
choice = Choice
in_use = In use
use_rule = Use
from_agility = agility
examples = Examples
examples_source = The first five are worked in the Leek Wars encyclopedia’s article on damage distributions. Each comes with its own two leeks. Undo brings yours back.
example_replaced_leeks = The example has replaced both leeks. Undo brings yours back.
example_rifle = Two Rifle shots, or three Rhino shots?
example_rifle_note = The same average, but not the same odds. With the article’s Rhino, 58–64.
article_rhino = Rhino (article)
example_sparks = Two Sparks
example_sparks_note = The chance of 20 to 25 damage.
example_pistol = Two Pistol shots
example_pistol_note = The chance of exactly 33.
example_shield = Two Sparks against a shield
example_shield_note = A shield that can stop both makes zero a likely result.
example_katana = Spark, then Katana
example_katana_note = Fixed damage and criticals give two spikes.
example_order = Order matters
example_order_note = The Shotgun lowers the shield for the shots after it.
example_duel = Poison against an Antidote
example_duel_note = Five turns. Move the Antidote, and see when the target dies.

## Import, library and game data

import_leek = Import a leek
import_help = Paste or drop the game’s leek/get reply, a fight report, a Restator export or a generator scenario. Nothing leaves this page, and no password is ever needed.
leek_address = Leek’s id or address
open_reply = Open its public data in a new tab, then copy it all and paste it here
not_a_leek_address = Type the leek’s number, or the address of its page on leekwars.com.
paste_here = Paste the leek here
is_saved_file = This is a file of leekodds.
library = Saved leeks and combos
library_empty = Nothing is saved in this browser yet.
save_combo = Save the combo
save_caster = Save your leek
save_target = Save the target
save_rules = Save these rules
save_deck = Save this deck
entry_leek = Leek
entry_combo = Combo
entry_luck = Luck
entry_paragon = Paragon
save_file = Download as a file
saved_as = Saved as "{ $name }".
name_is_taken = "{ $name }" is already saved.
replace = Replace it
keep_both = Keep both
saved_with_other_values = This leek was saved with other values for { $items }. The page’s own still apply.
storage_refused = This browser’s storage is full or blocked, so nothing was saved. Keep it as a file instead.
deleted = Deleted "{ $name }".
restore = Restore
entry_unreadable = This entry cannot be opened. { $reason }
download_entry = Download { $name }
delete_entry = Delete { $name }
game_data = Game data
data_source = The built-in data is from { $source }, { $date }.
data_source_second_hand = The built-in data is from { $source }. It is second-hand: its latest numbers come from a third party’s copy, whose date, { $date } or later, is inferred.
game_data_help = After a rebalance, load the game’s data/get-all reply or its newer weapons.json, chips.json or components.json, or edit an item. Links carry your changes.
load_game_files = Load game files
files_loaded = Read { $count } { $count ->
    [one] entry
   *[other] entries
}, which this browser keeps. Those that differ are listed below.
files_not_kept = Entries read: { $count }. This browser could not keep them, so only this page and its links have them.
files_kept = This browser applies { $count } loaded { $count ->
    [one] change
   *[other] changes
} on each visit.
forget_files = Forget the files
edit_an_item = Edit an item
create_item = Create an item
your_changes = Your changes
no_changes = Nothing differs from the built-in data.
reset_named = Reset { $name }
reset_all = Reset all
edit_item = Edit the item
new_item = My item { $number }
cost_in_tp = Cost in TP
min_range = Least range
max_range = Greatest range
uses_per_turn = Uses per turn
cooldown = Cooldown
area = Area
is_weapon = Is a weapon
effect_number = Effect { $number }
add_effect = Add an effect
minimum = Minimum
maximum = Maximum
turns = Turns
applies_to = Applies to

## Luck rules

rule = Rule
rule_named = Rule { $letter }
model_independent = Independent draws
model_prd = PRD
model_hard_pity = Hard pity
model_soft_pity = Soft pity
model_points_exchange = Points exchange
model_shuffle_bag = Shuffle bag
parameter_p = Chance
parameter_c = Constant C
parameter_soft = Rises from
parameter_step = Rise
parameter_hard = Certain on
parameter_price = Points to buy
parameter_size = Tokens
parameter_hits = Winners
parameter_start_misses = Misses so far
parameter_start_points = Points so far
parameter_start_drawn = Tokens already out
parameter_start_hits = Winners already out
more_options = { $count ->
    [0] More options
   *[other] More options ({ $count } set)
}
featured = Only a featured prize counts
featured_rule = { $rule }, featured
featured_share = Featured
guarantee = Guaranteed after a loss
start_guaranteed = The next is guaranteed
question = Question
successes = Successes
draws = Draws
draw = Draw
price_per_draw = Price per draw
players = Players
luck_verdict = chance of { $successes ->
    [one] a success
   *[other] { $successes } successes
} within { $draws } { $draws ->
    [one] draw
   *[other] draws
} under { $rule }.
wait_summary = { $mean } draws on average, { $worst }
worst_case = and { $draws } at worst
worst_case_of_bag = and { $draws } at worst for the first success; up to { $gap } from one to the next
no_worst_case = with no worst case
within_draws = { $chance } within { $draws }
chance_per_draw = Chance per draw, while all miss
wait_chart = Wait for { $successes ->
    [one] a success
   *[other] { $successes } successes
}
cumulative_chart = Chance of { $successes ->
    [one] a success
   *[other] { $successes } successes
} by each draw
draws_line = Draw { $draws }
count_chart = Successes in { $draws } { $draws ->
    [one] draw
   *[other] draws
}
streak_chart = Longest run of misses in { $draws } { $draws ->
    [one] draw
   *[other] draws
}
figures = Figures
figure = Figure
chance_within = { $successes ->
    [one] A success
   *[other] { $successes } successes
} within { $draws } { $draws ->
    [one] draw
   *[other] draws
}
long_run_rate = Long-run rate
prd_constant = PRD constant C
mean_wait = Average wait
deviation = Spread of the wait (±)
longest_wait = Worst case, from this start
longest_gap = Longest wait between two successes
unbounded = none
draws_for = Draws for { $chance }
budget_for = Budget for { $chance }
mean_successes = Average successes in { $draws } { $draws ->
    [one] draw
   *[other] draws
}
mean_dry_streak = Longest dry streak in { $draws } { $draws ->
    [one] draw
   *[other] draws
}, on average
empty_handed = No success in { $draws } { $draws ->
    [one] draw
   *[other] draws
}
empty_handed_players = Empty-handed, of { $players } { $players ->
    [one] player
   *[other] players
}
sample = A sample
sample_help = One run of { $draws } draws, with a mark for each success. It is only a sample: no figure on this page comes from it.
sample_hits = { $count } successes, on draws { $list }
another_sample = Another sample
seed = Seed
generator = Generator
generator_pcg = PCG32
generator_leek_wars = Leek Wars’ own (linear congruential)
dry_streaks = Dry streaks
server_cap = A server-wide cap on wins
server_cap_help = All players draw independently until the server has given out its wins for the period, so late draws are worth less.
remove_cap = Remove the cap
wins_per_period = Wins allowed
draws_per_period = Draws made
cap_chart = Chance to win, by place in the period
last_draw = The period’s last draw wins with a chance of { $chance }.
place_in_period = Place
prd_table = PRD constants from 0% to 100%
prd_table_help = The files keep every digit of C. Rounded to a whole percent, the constants for 1% to 5% would be 0 and never hit.
preset_genshin_character = Genshin, character
preset_genshin_weapon = Genshin, weapon
preset_bag = A bag against dice
preset_tiers = Rates by player tier
preset_source = Source: { $source }
source_example = an example, from no game.
source_dota = the constants agree with Liquipedia’s "Random Distribution".
source_warcraft = its "50%" constant, from Liquipedia’s "Random Distribution", beside a true 50%.
source_genshin = a community fit, from GGanalysis.
genshin_caveat = Genshin’s Capturing Radiance is not modelled.
source_genshin_weapon = a community fit, from GGanalysis. It gives 1.88% where the game states 1.85%.
source_gganalysis = rates from GGanalysis.

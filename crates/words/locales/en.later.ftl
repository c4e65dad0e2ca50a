## Plan

search = Search
goal = Goal
goal_kill = Kill now
goal_kill_next_turn = Kill by its next turn
goal_mean = Most damage on average
goal_guaranteed = Most damage guaranteed
goal_heal = Most healing
goal_mean_next_turn = Most damage by its next turn
goal_plan = Kill in the fewest turns
fewest_turns = The fewest
limits = { $count ->
    [0] Limits on life, TP and MP
   *[other] Limits on life, TP and MP ({ $count } set)
}
max_life_cost = Life I will pay
keep_tp = TP to keep
mp_to_walk = MP to walk
spare_life = Hurt myself only for better odds
best_combo = Best combo
best_plans = Best plans
plan = Plan
the_target = The target
conduct_idle = does nothing
conduct_shields = keeps its shields up
conduct_defends = shields and heals
conduct_routine = plays its replies from Odds
target_that = { $conduct ->
    [shields] if it keeps its shields up
    [defends] if it shields and heals
    [routine] if it plays its replies from Odds
   *[idle] if it does nothing
}
no_routine = The target has no replies yet, so it does nothing. Give it some on the Odds page.
plan_kills = Dead by turn { $turn }: { $target }, { $conduct }.
plan_leaves = is what { $target } has left on average after turn { $turn }, { $conduct }.
plan_play = Play { $combo }.
plan_opens = Open with { $combo }.
plan_waits = Wait on turn 1.
plan_is_idle = Its poison is enough: there is no need to play anything.
no_likely_kill = No likely kill was found within { $turns } turns.
shorter_kills = By turn { $turn }, the best found is { $odds }.
shorter_leaves = { $turns ->
    [1] The best single turn would leave it { $life } life.
   *[other] The best { $turns } turns would leave it { $life } life.
}
life_left = Life left
dead_by_turn_number = Dead by turn { $turn }
life_cost = Costs you
no_life_cost = no life
costs_life = It costs you up to { $life } life.
more_plans = Other ideas ({ $count })
more_like_it = { $count } more like it
ideas_help = Each row is the best found around one attack.
it_replies = It plays { $replies }
then_separator = , then{ " " }
needs_ranges = { $cells ->
    [0] Range { $ranges }
    [1] Range { $ranges }: walk 1 cell
   *[other] Range { $ranges }: walk { $cells } cells
}
spends_cooldowns = Cooldowns: { $items }
cooldown_of = { $turns ->
    [0] { $item } (for good)
    [1] { $item } (1 turn)
   *[other] { $item } ({ $turns } turns)
}
matchup = Matchup
matchup_help = In one turn, with poison’s first tick
reach = You kill it for certain at { $life } life or less.
costly_reach = You kill it for certain at { $life } life or less, or at { $further } for up to { $cost } of your own.
only_costly_reach = You kill it for certain at { $life } life or less, for up to { $cost } of your own.
no_reach = You have no certain kill.
threat = It cannot kill you above { $life } life.
shielded_threat = It cannot kill you above { $life } life, or above { $less } with { $chips } up.
within_its_reach = At { $life }, you are within its reach.
no_threat = None of its items can hurt you.
threat_unknown = Import a target with its items to see when you are safe.
standoff_unproven = The best found: either leek may reach further.
confidence = Confidence
max_overheal = Overheal risk
allow_death = Allow combos that can kill you
best_combos = Best combos
best_verdict = { $goal ->
    [kill] Play { $combo } for the best odds of killing { $target }
    [kill_next_turn] Play { $combo } for the best odds that { $target } is dead by its next turn
    [guaranteed] damage, { $confidence } of the time: play { $combo } against { $target }
    [heal] life restored on average: play { $combo }
    [mean_next_turn] damage on average by its next turn: play { $combo } against { $target }
   *[mean] damage on average: play { $combo } against { $target }
} ({ $tp } TP).
best_cannot_kill = No legal combo can kill { $target }{ $when }.
best_no_safe_kill = No safe combo was found that kills { $target }{ $when }.
best_no_kill_found = No kill of { $target }{ $when } was found, and none was ruled out.
deals_the_most = { $among ->
    [safe] Of the safe ones, { $combo }
    [found] Of the combos found, { $combo }
   *[all] { $combo }
} deals the most: { $mean } on average.
best_poison_kills = Its poison kills { $target } at its next turn: there is no need to play anything.
nothing_to_rank = There is no combo to rank.
value_of = { $goal ->
    [guaranteed] Guaranteed
    [heal] Healing
    [mean_next_turn] Damage by its next turn
   *[mean] Average damage
}
by_next_turn = By its next turn
overheal_chance = Overheal
you_die = You die
highest_average = The highest average is not the most lethal: { $combo } deals { $mean } on average, but its kill odds are { $odds }.
kill_table = Kill table
kill_table_chart = Odds of the best combo, by the target’s life
target_life = Target’s life
up_to = up to { $life }
up_to_life = Up to { $life } life
odds_at_life = { $odds } at { $life }
same_combo = The same combo
all_bands = The cheapest best combo for every life ({ $count })
odds_from_to = { $most } down to { $least }
download_csv = Table as CSV
copy_leekscript = Copy as LeekScript
leekscript_copied = LeekScript function copied.

## Items

shelf = Items listed
shelf_carried = Mine
shelf_unlocked = Unlocked
shelf_all = All
sort_by = Sort by
order_per_use = Damage per use
column_per_use = Per use
order_per_tp = Damage per TP
column_per_tp = Per TP
order_per_turn = Damage per turn
column_per_turn = Per turn
order_range = Range
column_range = Range
order_level = Level
column_level = Level
best_item = Most damage
bar_self_harm = Only items that hurt you do more.
no_item_harms = None of these items hurts { $target }.
items_help = Averages at your stats, with criticals and every tick of poison.
strongest_items = The strongest items
every_attack = Every attack
direct_damage = Direct
item = Item
remarks = Notes
carried = carried
locked_item = locked
hurts_you = hurts you
poison_over = { $damage } as poison, over { $turns } turns
every_turns = once in { $turns } turns
costs_you = costs you up to { $life } life
worth_swapping = Worth swapping in
unlocks_next = Unlocks next
in_place_of = for { $item }
swap_in = Carry { $item }
item_taken = Your leek now carries { $item }. Undo brings its kit back.
no_swap_helps = No item that your leek can equip was found to add to its damage.
swaps_help = Estimated gains over { $turns } turns, on your kit’s { $damage } damage. Ranges, RAM and items that hurt you are left out.

## Build

floor = { $attribute }, at least
more_floors = { $count ->
    [0] More minimums
   *[other] More minimums ({ $count } set)
}
pick_items = Pick the weapons and chips too
build_mode = What to work out
improve_my_leek = Improve my leek
full_respec = Full respec
extra_capital = More capital
goal_over_turns = Damage over turns
usual_target = Against a usual leek of this level
usual_leek = a usual level-{ $level } leek
keep_the_rest = Keep what the goal does not value
build_outcome = { $goal ->
    [kill] chance to kill { $target }
    [turns] damage over { $turns } turns, poison included, against { $target }
   *[mean] damage on average against { $target }
}
components = Components
all_components_owned = All owned, { $locked } locked
components_owned = { $owned } owned, { $locked } locked
search_components = Search components
own_all = I own all
own_none = I own none
lacked = No
owned = Owned
locked = Locked
edit_component = Edit the component
altered = altered
alteration_help = These are the stats of your leek’s own copy. Other leeks keep theirs.
build_verdict = { $outcome }, with the best level-{ $level } build playing { $combo }.
respec_verdict = { $outcome }, with the best level-{ $level } build found.
improvement_verdict = { $outcome }. Put { $spending }.
improvement_buys_nothing = { $outcome }. This much capital adds nothing to that.
capital_in = { $capital } capital in { $attribute }
damage_over_turns = Damage over { $turns } turns
before_and_after = Before and after
before = Before
after = After
life_lost_in_a_turn = Life lost in a turn
turns_survived = Turns survived
any_fight = any fight
endurance_help = Survival is against the opponent’s strongest { $turns } turns, while all your TP go on your own shields and heals.
tp_breakpoints = What more TP would do
all_capital_in_one = All { $capital } capital in one stat
components_stay = Its components stay as they are.
best_build = Best build
gain = { $goal ->
    [kill] { $number } points
   *[mean] { $number } damage
}
gain_over_current = { $gain } over your leek as it is ({ $current }).
no_gain_found = Nothing was found that does much better than your leek as it is.
current_does_not_fit = Your leek as it is gets { $current }, but does not fit this level, these minimums or these components.
capital = Capital
points = Points
unspent = { $capital } capital is left over: it would add nothing to this goal.
next_capital = Where the next { $capital } capital does most
effect_on_goal = Gain
combo_and_components = Combo and components
use_build = Use this build
build_taken = Your leek now has this build. Undo brings it back as it was.
made_room = To make room, it no longer carries { $items }.
no_components_worn = None of its components adds to this goal.
no_components_owned = Your leek owns no component, so its capital pays for everything, RAM included. Mark those that you have under Components.
above_level = Left out, since level { $level } cannot equip them: { $names }.

## A fight's review, on the page and on the command line

versus = { $one } against { $other }
fight_number = Fight { $id }
won_on_turn = { $winner } won on turn { $turn }.
ended_on_turn = The fight ended on turn { $turn } with no winner.
team_of = { $name }’s team
chest = Chest
a_chance = { $lead ->
    [8] an
    [11] an
    [18] an
    [80] an
   *[other] a
} { $percent }
a_kill = { $chance } kill
a_certain_kill = a certain kill
a_play = { $chance } one
no_play = nothing that could kill
with_combo = { $kill } ({ $combo }, { $place })
by_poison_due = { $kill } (by the poison already due)
on_victim = { $kill } on { $victim }
by_next_tick = { $kill } by the next tick
from_here = from here
from_cell = { $cells ->
    [0] from cell { $cell }
    [one] from cell { $cell }, 1 step away
   *[other] from cell { $cell }, { $cells } steps away
}
moment_missed = { $leek } had { $kill } and played { $played }.
moment_for_nothing = { $victim } died before its next turn all the same.
moment_excused = { $leek } may have had { $kill }. The report leaves that in doubt, so it is not counted as a miss.
moment_unlucky = { $leek } played { $kill }, and the rolls failed it.
moment_exposed = { $leek } ended its turn where { $enemy } had { $kill }.
moment_death = { $leek } died.
moment_killed = { $leek } killed { $victim }.
moment_death_by_tick = { $leek } died as its turn started.
refuge_after_uses = Cell { $cell } was safe, and it still had the MP.
refuge_instead = Cell { $cell } was safe, had it only walked.
no_refuge = No cell within its MP was found safe.
doubt_strange_action = Action { $code } is unknown and was skipped. It may have moved an entity or changed an effect.
doubt_strange_weapon = Weapon { $template } is not in the game data. Its amounts are taken from the log, and no combo uses it.
doubt_strange_chip = Chip { $template } is not in the game data. Its amounts are taken from the log, and no combo uses it.
doubt_strange_effect = Effect { $kind } is unknown, and is left out of the odds.
doubt_plant = A plant acts during other turns, which the odds leave out.
doubt_item_changed = { $item } did not do what the game data says: the game has changed it. No miss is counted where it matters.
doubt_stray_amount = The log has an amount that no known rule gives: the game may have changed.
doubt_off_the_board = A walk is impossible on the map as it was rebuilt.
doubt_misplaced = Something unknown may have moved a leek, so its cell is in doubt.
only_items_seen = A report lists no inventory, so only the items seen in the fight count. Each combo is fired from one cell.
unfinished_turns = { $turns ->
    [one] The search was cut short on 1 turn, where a better kill may have been there.
   *[other] The search was cut short on { $turns } turns, where better kills may have been there.
}
count_of = { $count } of { $total }
luck_in_life = { $life } life

## The Review page

your_fights = Your fights
review_help = Paste or drop the game’s fight/get reply or the generator’s output. Drop many to see habits. Nothing leaves this page.
fight_address = Fight’s id or address
not_a_fight_address = Type the fight’s number, or the address of its page on leekwars.com.
paste_fight = Paste a fight here, or drop many
open_fights = Open fights
how_to_get_a_fight = How to get one
an_example = An example
with_items_seen = Only the items seen count.
with_kits = The items seen count, and those that you gave.
more_refusals = …and { $count } more.
too_many_fights = Only the first { $limit } fights were taken. The command line takes any number.
kit_taken = { $name } now has all its items in this review.
items_counted = Items counted
kits_help = Choose a saved leek, or paste its leek/get reply above, to count the items that it did not use.
items_of = Items of { $name }
only_those_seen = Only those seen
those_given = Those that were given
those_of = Those of { $name }
verdict_missed = Missed kill
verdict_missed_by_tick = Missed poison kill
verdict_unlucky = Unlucky
verdict_excused = In doubt
verdict_exposed = Left exposed
verdict_death = Death
missed_kills = Missed kills
nothing_missed = No likely kill was missed with the items seen, and no leek stood in needless danger.
nothing_sure = No miss can be counted, but some turns are in doubt.
key_moments = Key moments
no_moments = None so far.
life_over_fight = Life over the fight
life_of = Life of { $name }
start_of_turn = Start of turn
board = Board
board_at = The board on turn { $turn }, as { $name } starts to play
previous_turn = Previous turn
next_turn = Next turn
turn_slider = Turn shown
turn_of = Turn { $turn } · { $name }
legend_walk = Walked
legend_shot = Aimed
legend_fire = Fire from here
legend_risk = Some risk
legend_danger = High risk
legend_refuge = Safe
legend_obstacle = Obstacles
legend_ghost = Ends here
legend_minor = Summon, chest or turret
board_table = The board as a table
entity = Who
cell = Cell
cells = Cells
mark = Mark
borne_effects = Effects
cooling_down = Cooling down
in_hand_item = { $item } in hand
turn_facts = Starts with { $life } of { $max } life · { $tp } TP · { $mp } MP
what_was_played = Played
played_nothing = It used no item.
died_of_ticks = It died before it could play.
played_odds = That is { $kill }.
roll_at = roll { $share }
critical_use = critical
unknown_item = Unknown item
best_kill = Best kill
best_by_tick = By its next tick
fire = Fire { $place }.
fire_at = Fire at { $victim } { $place }.
no_kill_there = No kill was there from any one cell, with the items seen.
played_beat_it = What it played did better, in a way that one cell does not allow.
search_cut_short = The search was cut short: a better kill may have been there.
kills_in_your_ai = Have your AI find such kills
aim_at_cell = Aim { $item } at cell { $cell }.
danger = Danger
threat_where_it_ended = Where it ended, { $enemy } had { $kill }.
no_threat_there = No enemy leek had a kill on it where it ended.
danger_cut_short = A search was cut short: the danger may be greater, and a marked cell may have been safe.
open_in_plan = Open in Plan
link_to_turn = Link to this turn
turn_opened = This is { $name } on turn { $turn }. Undo brings your leeks back.
luck_of_fight = Luck
luck_help = Against the average of each use: its damage, poison and heals. Buffs and shields are not counted in life.
side = Side
mean_roll = Average roll
criticals_seen = Criticals
criticals_against = { $seen } for { $expected } expected
life_by_rolls = Life from rolls
life_by_criticals = Life from criticals
life_by_luck = In all
how_far_to_trust = How far to trust this
amounts_checked = The rules explain { $explained } of the { $amounts } amounts that were checked.
safe_means = A cell is safe if no one enemy leek could kill there with those items, by the next tick. Summons, and pulling a leek out of cover, are left out.
habits = Habits
habits_of = Leek
habits_verdict = { $name } won { $wins } of { $fights ->
    [one] 1 fight
   *[other] { $fights } fights
}, and missed { $missed } of its { $lethal } likely kills.
habit_lost = Lost after a miss
habit_by_tick = Poison kills missed
habit_exposed = Turns ended exposed
overlooks_most = Overlooks most ({ $times } times)
fights_reviewed = { $done } of { $total } fights reviewed.
every_fight = Every fight
fight = Fight
other_leeks = Other leeks
fight_result = Result
fight_won = Won
fight_not_won = Not won
review_this_fight = Review this fight
stands_in_area = Its user stands in the area, at { $cells } from the centre
no_gain = no gain
antidote_overlooked = The target carries Antidote, and never uses it here.
try_against_antidote = Try the first plan against Antidote
bound_on_kill = No plan kills by turn { $turn } more than { $most } of the time, so this one is at most { $gap } points short.
no_bound_on_kill = No bound rules out a certain kill by turn { $turn }, so this plan may be up to { $gap } points short.
bound_on_life = No plan kills by turn { $turn }, and none takes over { $gap } more life than this one, on average.
bound_on_sooner = Only a sooner kill could beat it: by turn { $turn } it has { $found }, and no plan has over { $most }.
no_bound_on_sooner = Only a sooner kill could beat it: by turn { $turn } it has { $found }, and more is not ruled out.
items_verdict = { $order ->
    [per_use] from one use
    [per_tp] for each TP
   *[per_turn] from one turn
} of { $item }, against { $target }.

## Paragon

deck = Deck
cards = Cards
hero = Hero
enemy_armor = Enemy armour
lifesteal_points = Lifesteal (points)
lifesteal_unit = At least { $amount }% lifesteal: a point is { $each }%.
flag_ward = Must have a ward
flag_blink = Must have a blink
flag_cheap_crit = Cheap crit
show_two_stage = Show the two-stage method
paragon_power = Power
paragon_speed = Attack speed
paragon_crit = Critical chance
paragon_pen = Penetration
paragon_lifesteal = Lifesteal
paragon_total = { $stat ->
    [power] { $amount } power
    [speed] { $amount } attack speed
    [crit] { $amount }% critical chance
    [pen] { $amount } penetration
   *[lifesteal] { $amount }% lifesteal
}
crit_damage_bonus = critical damage bonus
deck_cost = { $cost } card { $cost ->
    [one] point
   *[other] points
}
paragon_verdict = damage per second for { $hero } against { $armor } armour. No legal deck does better.
best_deck = Best deck
exclude_card = Exclude { $card }
excluded_cards = Excluded cards ({ $count })
search_cards = Search cards
allow_all_cards = Allow all
sheets_help = You can use your own sheet of cards or of heroes, saved as CSV. Start from a template. Links carry your sheets.
template_cards = Cards template
template_heroes = Heroes template
load_sheet = Load a sheet
sheet_read = { $name } is in use, as the sheet of { $kind ->
    [heroes] heroes
   *[cards] cards
} ({ $count }).
built_in_sheets = Built-in sheets
dps_against_armor = Damage per second against armour
two_stage = Two-stage method
two_stage_no_target = The first stage finds no totals for these requirements.
first_stage = The first stage asks for { $power } points of power, { $speed } of attack speed, { $crit } of critical chance and { $pen } of penetration, { $bonus ->
    [0] without
   *[other] with
} the critical bonus: { $dps } DPS on paper.
second_stage = The second stage finds a deck with { $dps } DPS, { $short } short of the best.
second_stage_fails = No six cards give exactly those totals, so the method finds no deck.
wards_outgrow_first_stage = The ward is the cause: the first stage allows for a ward with 6 power, and each ward among the method’s cards has more.
solver_timed_out = The integer program ran out of time, so this deck comes from the search that proved one exists.

## Code

ai_title = Kill odds inside your AI
ai_pitch = One file gives your AI the chance that a combo kills, and finds and plays the most lethal one. It reads stats, effects and items from the fight, so a rebalance does not outdate it.
ai_language = Language of your AI
ai_in_leekscript = LeekScript
ai_in_javascript = JavaScript
ai_copy = Copy the library
ai_copied = Library copied.
ai_download = Download
ai_install_leekscript = In the game’s editor, paste it into a new file named “leekodds.leek”, and include that at the top of your AI. It needs LeekScript 4.
ai_install_javascript = In the game’s editor, paste it at the top of your AI’s .js file.
ai_tested_leekscript = This edition has been compiled, and has played fights, in the game’s official engine.
ai_tested_javascript = This edition has the same mathematics, but has only been run against a stand-in for the game’s API, never in the game’s engine. Its costs are not measured.
ai_read = Read the source
ai_example = An AI in ten lines
ai_copy_example = Copy this AI
ai_example_copied = AI copied.
ai_example_help = It shows the calls, and no more: it never shields, heals or backs away.
ai_functions = Functions, and what they cost
ai_function = Function
ai_usual = Median
ai_worst = Most seen
ai_does_kill_chance = The chance of a kill now, from 0 to 1.
ai_does_kill_chance_by_next_turn = The same, with the poison of the enemy’s next turn.
ai_does_damage_range = The least, average and most direct damage.
ai_does_best_kill = The most lethal legal combo that it finds from a cell, within your budget. It does not risk your life.
ai_does_play_combo = Changes weapon if needed, aims each item, and stops at the kill.
ai_costs_help = Operations for one call in LeekScript, measured in the official engine. Each core gives 1,000,000 a turn.
ai_limits = A chance is within half a point, and is 0 or 1 only when that is sure. What is not modelled gives null, such as a heal on the enemy or a combo that may kill you midway.
vectors = Test vectors
vectors_help = Writing your own? Check it against these exact answers. Each shows one rule that is easy to get wrong, with the built-in game data.
vectors_download = Download as JSON
vector_rule = Rule
vector_case = Combo
vector_kill = Kill now
vector_kill_next_turn = By its next turn
vector_damage = Min / average / max
vector_of_one_hit = A roll is a real number, rounded last
vector_of_absolute_shield = A shield counts on each hit
vector_of_both_shields = Relative first, and never below 0
vector_of_criticals = Each use may be critical
vector_of_shared_roll = The hits of one use share a roll
vector_of_buff = A buff’s roll moves every later hit
vector_of_recast = A recast buff replaces the old one
vector_of_vulnerability = A vulnerability helps later hits only
vector_of_liberation = Liberation cuts each shield
vector_of_poison = Poison waits for its bearer’s turn
vector_of_life_damage = Life steal feeds Punishment

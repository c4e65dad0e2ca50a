## Formats

language_name = English
decimal_mark = {"."}
thousands_mark = {","}
percent = { $number }%
range_in_words = { $min } to { $max }
at_place = { $place }: { $message }
place_cell = { $sheet }, row { $row }, column { $column }
place_row = { $sheet }, row { $row }
step_number = Step { $number }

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
why_newer_version = This is format version { $version }, from a later release of leekodds. Update to open it.
why_not_a_leek = No leek found. Expected a leek/get reply, a Restator export or a generator scenario.
why_not_game_data = No weapon, chip or component found. Expected the game’s weapons.json, chips.json or components.json.
why_two_hits_in_one_draw = A points exchange cannot decide criticals, since one draw can give two successes.
why_not_a_base = A featured rule cannot be based on a points exchange or on another featured rule.
why_missing_column = The header has no "{ $name }" column.
why_too_many_cells = This row has more cells than the header’s { $columns } columns. Put quotes around cells that hold the separator.
why_part_of_a_point = { $text } is not a whole number of points; one point is { $per_point }.
term_object = an object
term_list = a list
term_text = a text
term_number = a number
term_whole = a whole number
term_flag = true or false
why_not_a_link = This is not a leekodds link: what follows the # is not recognised.
why_newer_link = This link is in format { $version }, from a later release of leekodds. Update to open it.
why_link_cut_short = This link is cut short: its end is missing. Copy the whole of it again.
why_link_altered = This link is damaged: some of its characters have changed. Copy it again.
why_link_too_long = This link is longer than the limit of a million characters.
why_unknown_weapon = Weapon { $id } is not in the game data and was skipped.
why_unknown_chip = Chip { $id } is not in the game data and was skipped.
why_unknown_component = Component { $id } is not in the game data and was skipped; the totals still count it.

## Remarks on a combo

why_not_enough_tp = Not enough TP for { $item }: { $spent } needed by now, { $available } available.
why_too_many_uses = { $item } has a limit of { $limit } { $limit ->
    [one] use
   *[other] uses
} per turn.
why_on_cooldown = { $item } is on cooldown.
why_boss_item = { $item } is a boss item: players cannot equip it.
why_outside_area = The area of { $item } has no cell at offset { $offset }, so it misses.
why_passive = The passive effect of { $side ->
    [caster] the caster’s
   *[target] the target’s
} { $item } is not modelled.
why_summon = { $item } summons or revives, which is not modelled.
why_unknown_effect = { $item } has an unknown effect, which is not modelled.
why_fixed_critical_chance = The critical rule takes its chance from the starting agility: later agility buffs do not move it.
why_needs_move = { $item } needs a move of { $cells } { $cells ->
    [one] cell
   *[other] cells
}.
why_too_close_to_self = { $item } has a minimum range, so the game does not let you aim it at yourself.
why_reaches_nobody = Aimed this way, { $item } does nothing in a duel.
why_too_large = There are too many outcomes to compute this exactly.
why_life_feeds_back = The unrounded model does not apply, because a leek’s life changes what later steps do.

## Searches without an answer

why_no_tp = The caster’s tp is not set, and the search needs its TP.
why_no_items = The caster carries no items. Add its weapons and chips.
why_nothing_usable = No legal combo: every item is on cooldown, above the level or for bosses only.
why_nothing_harms = No legal combo: none of the usable items deals damage that counts for this goal.
why_nothing_heals = No legal combo: none of the usable items heals the caster.
why_out_of_reach = No legal combo: no item’s range covers a distance of { $distance }.
why_too_few_tp = No legal combo: the cheapest use takes { $cost } TP, and the caster has { $tp }.
why_all_suicidal = Every combo can kill the caster. Allow such combos to see them.
why_all_overheal = Every healing combo overheals more often than allowed. Lower the caster’s life or raise the bound.
why_gave_up = The search ran out of time before it found an answer.
why_no_build_has_a_combo = No build that meets the floors has the TP for a safe combo.
why_floor_out_of_reach = The floor of { $floor } on { $attribute } is out of reach at this level, even with all the capital.
why_floors_conflict = The floor of { $floor } on { $attribute } cannot be met together with the other floors, with { $capital } capital.
why_too_many_locked = The locked components take { $used } slots, and there are { $slots }.
why_too_many_weapons = The caster carries { $weapons } weapons, and this level has { $slots } weapon slots.
why_too_many_forgotten = A leek can carry only one forgotten weapon.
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
term_absolute_shield = Shield
term_relative_shield = Shield %
term_damage_return = Damage return
term_frequency = Frequency
term_cores = Cores
term_ram = RAM
term_tp = TP
term_mp = MP

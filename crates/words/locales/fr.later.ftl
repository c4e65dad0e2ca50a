## Plan

search = Recherche
goal = Objectif
goal_kill = Tuer maintenant
goal_kill_next_turn = Tuer d’ici son tour
goal_mean = Le plus de dégâts en moyenne
goal_guaranteed = Le plus de dégâts garantis
goal_heal = Le plus de soin
goal_mean_next_turn = Le plus de dégâts d’ici son tour
goal_plan = Tuer au plus vite
fewest_turns = Au plus tôt
limits = { $count ->
    [0] Limites de vie, de PT et de PM
   *[other] Limites de vie, de PT et de PM ({ $count })
}
max_life_cost = PV à perdre au plus
keep_tp = PT à garder
mp_to_walk = PM disponibles
spare_life = Ne me blesser que pour de meilleures chances
best_combo = Meilleur combo
best_plans = Meilleurs plans
plan = Plan
the_target = La cible
conduct_idle = ne fait rien
conduct_shields = garde ses boucliers
conduct_defends = se protège et se soigne
conduct_routine = joue ses réponses (page Chances)
target_that = { $conduct ->
    [shields] si elle garde ses boucliers
    [defends] si elle se protège et se soigne
    [routine] si elle joue ses réponses de Chances
   *[idle] si elle ne fait rien
}
no_routine = La cible n’a pas encore de réponses : elle ne fait rien. Donnez-lui-en sur la page Chances.
plan_kills = Morte d’ici le tour { $turn } : { $target }, { $conduct }.
plan_leaves = PV restent en moyenne à { $target } après le tour { $turn }, { $conduct }.
plan_play = Jouez { $combo }.
plan_opens = Commencez par { $combo }.
plan_waits = Attendez au tour 1.
plan_is_idle = Son poison suffit : inutile de jouer quoi que ce soit.
no_likely_kill = Aucun plan trouvé n’a une chance sur deux de tuer en { $turns } tours.
shorter_kills = D’ici le tour { $turn }, le mieux trouvé est { $odds }.
shorter_leaves = { $turns ->
    [1] Le meilleur tour seul lui laisserait { $life } PV.
   *[other] Les { $turns } meilleurs tours lui laisseraient { $life } PV.
}
life_left = Vie restante
dead_by_turn_number = Morte d’ici le tour { $turn }
life_cost = Vous coûte
no_life_cost = aucun PV
costs_life = Cela vous coûte jusqu’à { $life } PV.
more_plans = Autres idées ({ $count })
more_like_it = { $count } de plus dans ce genre
ideas_help = Chaque ligne est le mieux trouvé autour d’une attaque.
it_replies = Elle joue { $replies }
then_separator = , puis{ " " }
needs_ranges = { $cells ->
    [0] Portée { $ranges }
   *[other] Portée { $ranges } : { $cells } PM
}
spends_cooldowns = Récupération : { $items }
cooldown_of = { $turns ->
    [0] { $item } (une fois par combat)
    [1] { $item } (1 tour)
   *[other] { $item } ({ $turns } tours)
}
matchup = Face-à-face
matchup_help = En un tour, premier effet du poison compris
reach = Vous la tuez à coup sûr à { $life } PV ou moins.
costly_reach = Vous la tuez à coup sûr jusqu’à { $life } PV, ou jusqu’à { $further } en perdant au plus { $cost } PV.
only_costly_reach = Vous la tuez à coup sûr jusqu’à { $life } PV, en perdant au plus { $cost } PV.
no_reach = Vous ne tuez jamais à coup sûr.
threat = Elle ne peut pas vous tuer au-dessus de { $life } PV.
shielded_threat = Elle ne peut pas vous tuer au-dessus de { $life } PV, ou de { $less } avec { $chips }.
within_its_reach = À { $life } PV, elle peut vous tuer.
no_threat = Aucun de ses objets ne peut vous blesser.
threat_unknown = Importez une cible avec ses objets pour savoir quand vous ne risquez rien.
standoff_unproven = Le mieux trouvé : chacun peut aller plus loin.
confidence = Confiance
max_overheal = Risque de soin perdu
allow_death = Autoriser les combos qui peuvent vous tuer
best_combos = Meilleurs combos
best_verdict = { $goal ->
    [kill] Jouez { $combo } pour avoir le plus de chances de tuer { $target }
    [kill_next_turn] Jouez { $combo } pour avoir le plus de chances de tuer { $target } d’ici son tour
    [guaranteed] dégâts, dans { $confidence } des cas : jouez { $combo } contre { $target }
    [heal] PV rendus en moyenne : jouez { $combo }
    [mean_next_turn] dégâts en moyenne d’ici son tour : jouez { $combo } contre { $target }
   *[mean] dégâts en moyenne : jouez { $combo } contre { $target }
} ({ $tp } PT).
best_cannot_kill = Aucun combo légal ne peut tuer { $target }{ $when }.
best_no_safe_kill = Aucun combo sans risque n’a été trouvé pour tuer { $target }{ $when }.
best_no_kill_found = Aucun moyen de tuer { $target }{ $when } n’a été trouvé, ni exclu.
deals_the_most = { $among ->
    [safe] Parmi les combos sans risque, { $combo }
    [found] Parmi les combos trouvés, { $combo }
   *[all] { $combo }
} fait le plus de dégâts : { $mean } en moyenne.
best_poison_kills = Son poison tue { $target } à son prochain tour : inutile de jouer quoi que ce soit.
nothing_to_rank = Il n’y a aucun combo à classer.
value_of = { $goal ->
    [guaranteed] Garanti
    [heal] Soin
    [mean_next_turn] Dégâts d’ici son tour
   *[mean] Dégâts moyens
}
by_next_turn = D’ici son tour
overheal_chance = Soin perdu
you_die = Vous mourez
highest_average = La meilleure moyenne n’est pas la plus mortelle : { $combo } fait { $mean } en moyenne, mais ses chances de tuer sont de { $odds }.
kill_table = Table des kills
kill_table_chart = Chances du meilleur combo, selon la vie de la cible
target_life = Vie de la cible
up_to = jusqu’à { $life }
up_to_life = Jusqu’à { $life } PV
odds_at_life = { $odds } à { $life }
same_combo = Le même combo
all_bands = Le meilleur combo selon les PV, au moindre coût ({ $count })
odds_from_to = de { $most } à { $least }
download_csv = Table en CSV
copy_leekscript = Copier en LeekScript
leekscript_copied = Fonction LeekScript copiée.

## Items

shelf = Objets listés
shelf_carried = Les miens
shelf_unlocked = Débloqués
shelf_all = Tous
sort_by = Trier par
order_per_use = Dégâts par utilisation
column_per_use = Par coup
order_per_tp = Dégâts par PT
column_per_tp = Par PT
order_per_turn = Dégâts par tour
column_per_turn = Par tour
order_range = Portée
column_range = Portée
order_level = Niveau
column_level = Niveau
best_item = Le plus fort
bar_self_harm = Seuls des objets qui vous blessent font plus.
no_item_harms = Aucun de ces objets ne blesse { $target }.
items_help = Moyennes avec vos caractéristiques, critiques et tout le poison compris.
strongest_items = Les objets les plus forts
every_attack = Toutes les attaques
direct_damage = Direct
item = Objet
remarks = Notes
carried = équipé
locked_item = verrouillé
hurts_you = vous blesse
poison_over = { $damage } en poison, sur { $turns } tours
every_turns = une fois en { $turns } tours
costs_you = vous coûte jusqu’à { $life } PV
worth_swapping = À équiper
unlocks_next = Prochains déblocages
in_place_of = à la place de { $item }
swap_in = Équiper { $item }
item_taken = Votre poireau est maintenant équipé de { $item }. « Annuler » rétablit son équipement.
no_swap_helps = Aucun objet que votre poireau peut équiper n’a ajouté à ses dégâts.
swaps_help = Gains estimés sur { $turns } tours, en plus des { $damage } dégâts de votre équipement. Les portées, la RAM et les objets qui vous blessent sont ignorés.

## Build

floor = { $attribute }, au moins
more_floors = { $count ->
    [0] Autres minimums
   *[other] Autres minimums ({ $count })
}
pick_items = Choisir aussi les armes et les puces
build_mode = Que calculer
improve_my_leek = Améliorer
full_respec = Restat
extra_capital = Capital en plus
goal_over_turns = Dégâts sur la durée
usual_target = Contre un poireau ordinaire de ce niveau
usual_leek = un poireau ordinaire de niveau { $level }
keep_the_rest = Garder ce que l’objectif ignore
build_outcome = { $goal ->
    [kill] de chances de tuer { $target }
    [turns] dégâts sur { $turns } tours, poison compris, contre { $target }
   *[mean] dégâts en moyenne contre { $target }
}
components = Composants
all_components_owned = Tous possédés, { $locked } { $locked ->
    [one] imposé
   *[other] imposés
}
components_owned = { $owned } { $owned ->
    [one] possédé
   *[other] possédés
}, { $locked } { $locked ->
    [one] imposé
   *[other] imposés
}
search_components = Chercher un composant
own_all = Je les ai tous
own_none = Je n’en ai aucun
lacked = Non
owned = Possédé
locked = Imposé
edit_component = Modifier le composant
altered = altéré
alteration_help = Ce sont les caractéristiques de l’exemplaire de votre poireau. Les autres gardent le leur.
build_verdict = { $outcome }, avec le meilleur build de niveau { $level }, qui joue { $combo }.
respec_verdict = { $outcome }, avec le meilleur build de niveau { $level } trouvé.
improvement_verdict = { $outcome }. Mettez { $spending }.
improvement_buys_nothing = { $outcome }. Ce capital n’y ajoute rien.
capital_in = { $capital } de capital en { $attribute }
damage_over_turns = Dégâts sur { $turns } tours
before_and_after = Avant et après
before = Avant
after = Après
life_lost_in_a_turn = Vie perdue par tour
turns_survived = Tours de survie
any_fight = tout un combat
endurance_help = La survie est estimée face aux { $turns } meilleurs tours de l’adversaire, vos PT allant à vos propres boucliers et soins.
tp_breakpoints = Avec plus de PT
all_capital_in_one = Tout le capital ({ $capital }) dans une caractéristique
components_stay = Ses composants restent les mêmes.
best_build = Meilleur build
gain = { $goal ->
    [kill] { $number } points
   *[mean] { $number } dégâts
}
gain_over_current = { $gain } par rapport à votre poireau actuel ({ $current }).
no_gain_found = Rien n’a été trouvé qui fasse nettement mieux que votre poireau actuel.
current_does_not_fit = Votre poireau actuel obtient { $current }, mais ne respecte pas ce niveau, ces minimums ou ces composants.
capital = Capital
points = Points
unspent = Il reste { $capital } de capital, qui n’ajouterait rien à cet objectif.
next_capital = Où les { $capital } prochains points de capital font le plus
effect_on_goal = Gain
combo_and_components = Combo et composants
use_build = Prendre ce build
build_taken = Votre poireau a maintenant ce build. « Annuler » rétablit l’ancien.
made_room = Pour faire de la place, il ne porte plus { $items }.
no_components_worn = Aucun de ses composants ne sert cet objectif.
no_components_owned = Votre poireau n’a aucun composant, donc son capital paie tout, RAM comprise. Indiquez les vôtres sous Composants.
above_level = Écartés, car le niveau { $level } ne peut pas les équiper : { $names }.

## A fight's review, on the page and on the command line

versus = { $one } contre { $other }
fight_number = Combat { $id }
won_on_turn = Victoire de { $winner } au tour { $turn }.
ended_on_turn = Le combat s’est terminé au tour { $turn } sans vainqueur.
team_of = l’équipe de { $name }
chest = Coffre
a_chance = { $lead ->
   *[other] à
} { $percent }
a_kill = un kill { $chance }
a_certain_kill = un kill certain
a_play = un kill { $chance }
no_play = un tour qui ne pouvait pas tuer
with_combo = { $kill } ({ $combo }, { $place })
by_poison_due = { $kill } (par le poison déjà subi)
on_victim = { $kill } sur { $victim }
by_next_tick = { $kill } au prochain tour de poison
from_here = sans bouger
from_cell = { $cells ->
    [0] depuis la cellule { $cell }
   *[other] depuis la cellule { $cell }, à { $cells } pas
}
moment_missed = { $leek } avait { $kill }, mais a joué { $played }.
moment_for_nothing = { $victim } est tout de même mort avant son tour suivant.
moment_excused = { $leek } avait peut-être { $kill }. Le rapport laisse un doute, donc ce n’est pas compté comme un raté.
moment_unlucky = { $leek } a tenté { $kill }, mais les jets ont été trop bas.
moment_exposed = { $leek } a fini son tour là où { $enemy } avait { $kill }.
moment_death = { $leek } est mort.
moment_killed = { $leek } a tué { $victim }.
moment_death_by_tick = { $leek } est mort au début de son tour.
refuge_after_uses = La cellule { $cell } était sûre, et il lui restait les PM.
refuge_instead = La cellule { $cell } était sûre, à condition d’y aller sans attaquer.
no_refuge = Aucune cellule sûre n’a été trouvée à portée de ses PM.
doubt_strange_action = L’action { $code } est inconnue et a été ignorée. Elle a pu déplacer une entité ou changer un effet.
doubt_strange_weapon = L’arme { $template } n’est pas dans les données du jeu. Ses valeurs viennent du rapport, et aucun combo ne l’utilise.
doubt_strange_chip = La puce { $template } n’est pas dans les données du jeu. Ses valeurs viennent du rapport, et aucun combo ne l’utilise.
doubt_strange_effect = L’effet { $kind } est inconnu, et ne compte pas dans les chances.
doubt_plant = Une plante agit pendant les autres tours, ce que les chances ignorent.
doubt_item_changed = { $item } n’a pas fait ce que disent les données : le jeu a changé cet objet. Aucun raté n’est compté là où il joue.
doubt_stray_amount = Le rapport contient une valeur qu’aucune règle connue ne donne : le jeu a peut-être changé.
doubt_off_the_board = Un déplacement est impossible sur la carte reconstituée.
doubt_misplaced = Un élément inconnu a pu déplacer un poireau, donc sa cellule est incertaine.
only_items_seen = Un rapport ne donne pas l’équipement : seuls comptent les objets vus dans le combat. Chaque combo est tiré d’une seule cellule.
unfinished_turns = { $turns ->
    [one] La recherche a été écourtée sur 1 tour, où un meilleur kill existait peut-être.
   *[other] La recherche a été écourtée sur { $turns } tours, où de meilleurs kills existaient peut-être.
}
count_of = { $count } sur { $total }
luck_in_life = { $life } PV

## The Review page

your_fights = Vos combats
review_help = Collez ou déposez la réponse fight/get du jeu ou la sortie du générateur. Déposez-en plusieurs pour voir les habitudes. Rien ne quitte cette page.
fight_address = Numéro ou adresse du combat
not_a_fight_address = Saisissez le numéro du combat, ou l’adresse de sa page sur leekwars.com.
paste_fight = Collez un combat ici
open_fights = Ouvrir des combats
how_to_get_a_fight = Où le trouver
an_example = Un exemple
with_items_seen = Seuls comptent les objets vus.
with_kits = Comptent les objets vus, et ceux que vous avez fournis.
more_refusals = … et { $count } de plus.
too_many_fights = Seuls les { $limit } premiers combats ont été pris. La ligne de commande n’a pas de limite.
kit_taken = { $name } a maintenant tous ses objets dans cette analyse.
items_counted = Objets comptés
kits_help = Choisissez un poireau enregistré, ou collez sa réponse leek/get ci-dessus, pour compter les objets qu’il n’a pas utilisés.
items_of = Objets de { $name }
only_those_seen = Seulement ceux vus
those_given = Ceux qui ont été fournis
those_of = Ceux de { $name }
verdict_missed = Kill raté
verdict_missed_by_tick = Kill au poison raté
verdict_unlucky = Malchance
verdict_excused = Incertain
verdict_exposed = À découvert
verdict_death = Mort
missed_kills = Kills ratés
nothing_missed = Aucun kill probable n’a été raté avec les objets vus, et aucun poireau ne s’est exposé sans raison.
nothing_sure = Aucun raté ne peut être compté, mais certains tours sont incertains.
key_moments = Moments clés
no_moments = Aucun pour l’instant.
life_over_fight = Vie au fil du combat
life_of = Vie de { $name }
start_of_turn = Début du tour
board = Carte
board_at = La carte au tour { $turn }, quand { $name } commence à jouer
previous_turn = Tour précédent
next_turn = Tour suivant
turn_slider = Tour affiché
turn_of = Tour { $turn } · { $name }
legend_walk = Trajet
legend_shot = Visée
legend_fire = Tirer d’ici
legend_risk = Risqué
legend_danger = Très risqué
legend_refuge = Sûr
legend_obstacle = Obstacles
legend_ghost = Finit ici
legend_minor = Invocation, coffre ou tourelle
board_table = La carte en tableau
entity = Qui
cell = Cellule
cells = Cellules
mark = Repère
borne_effects = Effets
cooling_down = En récupération
in_hand_item = { $item } en main
turn_facts = Commence avec { $life } PV sur { $max } · { $tp } PT · { $mp } PM
what_was_played = Joué
played_nothing = Il n’a utilisé aucun objet.
died_of_ticks = Il est mort avant de pouvoir jouer.
played_odds = C’est { $kill }.
roll_at = jet { $share }
critical_use = critique
unknown_item = Objet inconnu
best_kill = Meilleur kill
best_by_tick = Au prochain poison
fire = Tirez { $place }.
fire_at = Tirez sur { $victim } { $place }.
no_kill_there = Aucun kill n’était possible d’une seule cellule, avec les objets vus.
played_beat_it = Ce qu’il a joué faisait mieux, d’une façon impossible depuis une seule cellule.
search_cut_short = La recherche a été écourtée : un meilleur kill existait peut-être.
kills_in_your_ai = Faire trouver ces kills à votre IA
aim_at_cell = Visez la cellule { $cell } avec { $item }.
danger = Danger
threat_where_it_ended = Là où il a fini, { $enemy } avait { $kill }.
no_threat_there = Aucun poireau ennemi ne pouvait le tuer là où il a fini.
danger_cut_short = Une recherche a été écourtée : le danger peut être plus grand, et une cellule marquée pouvait être sûre.
open_in_plan = Ouvrir dans Plan
link_to_turn = Lien vers ce tour
turn_opened = Voici { $name } au tour { $turn }. Annuler rétablit vos poireaux.
luck_of_fight = Chance aux jets
luck_help = Par rapport à la moyenne de chaque utilisation : dégâts, poison et soins. Les boosts et les boucliers ne sont pas comptés en PV.
side = Camp
mean_roll = Jet moyen
criticals_seen = Critiques
criticals_against = { $seen } (attendu : { $expected })
life_by_rolls = PV dus aux jets
life_by_criticals = PV dus aux critiques
life_by_luck = Total
how_far_to_trust = Fiabilité
amounts_checked = Les règles expliquent { $explained } des { $amounts } valeurs vérifiées.
safe_means = Une cellule est sûre si aucun poireau ennemi ne pouvait y tuer seul avec ces objets, poison suivant compris. Les invocations et les déplacements forcés ne comptent pas.
habits = Habitudes
habits_of = Poireau
habits_verdict = { $name } a gagné { $wins } de ses combats (sur { $fights }), et raté { $missed } de ses { $lethal } kills probables.
habit_lost = Défaites après un raté
habit_by_tick = Kills au poison ratés
habit_exposed = Tours finis à découvert
overlooks_most = Le plus souvent oublié ({ $times } fois)
fights_reviewed = Combats analysés : { $done } sur { $total }.
every_fight = Tous les combats
fight = Combat
other_leeks = Autres poireaux
fight_result = Résultat
fight_won = Gagné
fight_not_won = Non gagné
review_this_fight = Analyser ce combat
stands_in_area = Le lanceur est dans la zone, à { $cells } du centre
no_gain = aucun gain
antidote_overlooked = La cible porte Antidote, et ne l’utilise jamais ici.
try_against_antidote = Essayer le premier plan contre Antidote
bound_on_kill = Aucun plan ne tue d’ici le tour { $turn } plus de { $most } du temps : il manque au plus { $gap } points à celui-ci.
no_bound_on_kill = Aucune borne n’exclut de tuer à coup sûr d’ici le tour { $turn } : il peut manquer jusqu’à { $gap } points à ce plan.
bound_on_life = Aucun plan ne tue d’ici le tour { $turn }, et aucun ne retire en moyenne plus de { $gap } PV de plus que celui-ci.
bound_on_sooner = Seule une mort plus rapide ferait mieux : d’ici le tour { $turn }, ce plan a { $found }, et aucun ne dépasse { $most }.
no_bound_on_sooner = Seule une mort plus rapide ferait mieux : d’ici le tour { $turn }, ce plan a { $found }, et mieux n’est pas exclu.
items_verdict = dégâts { $order ->
    [per_use] pour une utilisation
    [per_tp] par PT
   *[per_turn] pour un tour
} avec { $item }, contre { $target }.

## Paragon

deck = Deck
cards = Cartes
hero = Héros
enemy_armor = Armure ennemie
lifesteal_points = Vol de vie (points)
lifesteal_unit = Au moins { $amount } % de vol de vie : un point vaut { $each } %.
flag_ward = Avec une balise
flag_blink = Avec une téléportation
flag_cheap_crit = Critique à bas prix
show_two_stage = Montrer la méthode en deux étapes
paragon_power = Puissance
paragon_speed = Vitesse d’attaque
paragon_crit = Chance de critique
paragon_pen = Pénétration
paragon_lifesteal = Vol de vie
paragon_total = { $stat ->
    [power] { $amount } de puissance
    [speed] { $amount } de vitesse d’attaque
    [crit] { $amount } % de critique
    [pen] { $amount } de pénétration
   *[lifesteal] { $amount } % de vol de vie
}
crit_damage_bonus = bonus de dégâts critiques
deck_cost = { $cost } { $cost ->
    [one] point
   *[other] points
} de carte
paragon_verdict = dégâts par seconde pour { $hero } contre { $armor } d’armure. Aucun deck autorisé ne fait mieux.
best_deck = Meilleur deck
exclude_card = Exclure { $card }
excluded_cards = Cartes exclues ({ $count })
search_cards = Chercher une carte
allow_all_cards = Tout autoriser
sheets_help = Vous pouvez utiliser votre feuille de cartes ou de héros, enregistrée en CSV. Partez d’un modèle. Les liens emportent vos feuilles.
template_cards = Modèle de cartes
template_heroes = Modèle de héros
load_sheet = Charger une feuille
sheet_read = { $name } est utilisé, comme feuille de { $kind ->
    [heroes] héros
   *[cards] cartes
} ({ $count }).
built_in_sheets = Feuilles intégrées
dps_against_armor = Dégâts par seconde selon l’armure
two_stage = Méthode en deux étapes
two_stage_no_target = La première étape ne trouve aucun total pour ces exigences.
first_stage = La première étape demande { $power } points de puissance, { $speed } de vitesse, { $crit } de critique et { $pen } de pénétration, { $bonus ->
    [0] sans
   *[other] avec
} le bonus critique : { $dps } DPS sur le papier.
second_stage = La seconde étape trouve un deck à { $dps } DPS, soit { $short } de moins que le meilleur.
second_stage_fails = Aucun ensemble de six cartes ne donne exactement ces totaux : la méthode ne trouve pas de deck.
wards_outgrow_first_stage = La balise en est la cause : la première étape prévoit une balise à 6 de puissance, et chaque balise des cartes de la méthode en a davantage.
solver_timed_out = Le programme en nombres entiers a manqué de temps : ce deck vient de la recherche qui a prouvé son existence.

## Code

ai_title = Les chances de tuer dans votre IA
ai_pitch = Un seul fichier donne à votre IA les chances qu’un combo tue, puis trouve et joue le plus mortel. Il lit les caractéristiques, les effets et les objets pendant le combat : un rééquilibrage ne le rend pas obsolète.
ai_language = Langage de votre IA
ai_in_leekscript = LeekScript
ai_in_javascript = JavaScript
ai_copy = Copier la bibliothèque
ai_copied = Bibliothèque copiée.
ai_download = Télécharger
ai_install_leekscript = Dans l’éditeur du jeu, collez-la dans un nouveau fichier nommé « leekodds.leek », à inclure en tête de votre IA. Elle demande LeekScript 4.
ai_install_javascript = Dans l’éditeur du jeu, collez-la en tête du fichier .js de votre IA.
ai_tested_leekscript = Cette version a été compilée, et a joué des combats, dans le moteur officiel du jeu.
ai_tested_javascript = Cette version fait les mêmes calculs, mais n’a tourné que sur une imitation de l’API du jeu, jamais dans son moteur. Ses coûts ne sont pas mesurés.
ai_read = Lire le code source
ai_example = Une IA en dix lignes
ai_copy_example = Copier cette IA
ai_example_copied = IA copiée.
ai_example_help = Elle montre les appels, sans plus : elle ne se protège pas, ne se soigne pas et ne recule jamais.
ai_functions = Les fonctions, et leur coût
ai_function = Fonction
ai_usual = Médiane
ai_worst = Maximum vu
ai_does_kill_chance = Les chances de tuer maintenant, de 0 à 1.
ai_does_kill_chance_by_next_turn = De même, avec le poison du prochain tour de l’ennemi.
ai_does_damage_range = Les dégâts directs minimaux, moyens et maximaux.
ai_does_best_kill = Le combo légal le plus mortel trouvé depuis une cellule, dans votre budget. Il ne risque pas votre vie.
ai_does_play_combo = Change d’arme si besoin, vise avec chaque objet, et s’arrête à la mort de l’ennemi.
ai_costs_help = Opérations par appel en LeekScript, mesurées dans le moteur officiel. Chaque cœur en donne 1 000 000 par tour.
ai_limits = Une probabilité est juste à un demi-point près, et ne vaut 0 ou 1 que si c’est sûr. Ce qui n’est pas modélisé donne null, comme un soin sur l’ennemi ou un combo qui peut vous tuer en cours de route.
vectors = Vecteurs de test
vectors_help = Vous écrivez votre propre calcul ? Vérifiez-le sur ces réponses exactes. Chacune montre une règle facile à manquer, avec les données du jeu intégrées.
vectors_download = Télécharger en JSON
vector_rule = Règle
vector_case = Combo
vector_kill = Tue maintenant
vector_kill_next_turn = À son prochain tour
vector_damage = Min / moyenne / max
vector_of_one_hit = Le jet est un réel, arrondi à la fin
vector_of_absolute_shield = Un bouclier compte à chaque coup
vector_of_both_shields = Le relatif d’abord, et jamais sous 0
vector_of_criticals = Chaque utilisation peut être un coup critique
vector_of_shared_roll = Les coups d’une utilisation ont le même jet
vector_of_buff = Le jet d’un boost pèse sur toute la suite
vector_of_recast = Un boost relancé remplace l’ancien
vector_of_vulnerability = Une vulnérabilité n’aide que les coups suivants
vector_of_liberation = Libération réduit chaque bouclier
vector_of_poison = Le poison attend le tour de sa victime
vector_of_life_damage = Le vol de vie nourrit Châtiment

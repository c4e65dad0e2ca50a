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
items_verdict = { $order ->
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

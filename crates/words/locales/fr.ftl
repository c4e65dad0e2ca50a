## Formats

language_name = Français
decimal_mark = {","}
thousands_mark = {"\u202F"}
percent = { $number } %
estimate_about = environ { $number } % ± { $margin }
estimated_number = environ { $number } ± { $margin }
estimate_under = sans doute moins de { $number } %
estimate_over = sans doute plus de { $number } %
range_in_words = { $min } à { $max }
at_place = { $place } : { $message }
place_cell = { $sheet }, ligne { $row }, colonne { $column }
place_row = { $sheet }, ligne { $row }
step_number = Étape { $number }
step_of_turn = Tour { $turn }, étape { $number }{ $side ->
    [caster] {""}
   *[target] {" "}de la cible
}

## Bad input

why_empty = Il n’y a rien à lire.
why_too_big = La taille dépasse la limite de { $megabytes } Mo.
why_not_text = C’est un classeur, une archive ou une image. Enregistrez-le en texte JSON ou CSV.
why_syntax = Ce n’est pas du JSON valide à la ligne { $line }, colonne { $column }.
why_cut_short = Le JSON est tronqué à la ligne { $line } : il manque un crochet, une accolade ou un guillemet fermant.
why_too_deep = Les listes et objets sont imbriqués au-delà de la limite de { $limit } niveaux.
why_repeated = « { $name } » apparaît deux fois.
why_missing = Cette valeur est obligatoire et manque.
why_expected = Il faut { $shape }, et non { $found }.
why_out_of_range = { $value } est hors des limites, de { $min } à { $max }.
why_exceeds = Cette valeur ne peut pas dépasser { $other }.
why_too_many = Le nombre d’éléments dépasse la limite de { $limit }.
why_too_long = La longueur dépasse la limite de { $limit } caractères.
why_unknown_field = Champ inconnu « { $name } ». Vouliez-vous dire « { $nearest } » ?
why_unknown_name = Nom inconnu « { $name } ». Vouliez-vous dire « { $nearest } » ?
why_conflict = Cette valeur contredit « { $other } » : n’en donnez qu’une.
why_newer_version = C’est la version { $version } du format, d’un leekodds plus récent. Rechargez la page pour la mettre à jour, ou installez la dernière commande.
why_not_a_leek = Aucun poireau trouvé. Il faut une réponse de leek/get, un rapport de combat, un export du Restator ou un scénario du générateur.
why_not_game_data = Aucune arme, puce ni composant trouvé. Il faut le weapons.json, chips.json ou components.json du jeu, ou une réponse data/get-all.
why_two_hits_in_one_draw = Un échange de points ne peut pas décider des critiques, car un tirage peut donner deux succès.
why_not_a_base = Une règle à lot vedette ne peut reposer ni sur un échange de points ni sur une autre règle à lot vedette.
why_missing_column = L’en-tête n’a pas de colonne « { $name } ».
why_too_many_cells = Cette ligne a plus de cellules que les { $columns } colonnes de l’en-tête. Mettez entre guillemets celles qui contiennent le séparateur.
why_part_of_a_point = { $text } n’est pas un nombre entier de points ; un point vaut { $per_point }.
why_no_turns_left = Un effet dure au moins 1 tour, ou -1 pour toujours.
why_not_a_fight = Ce n’est pas un rapport de combat. Il faut une réponse de fight/get ou la sortie du générateur.
why_fight_queued = Ce combat est encore dans la file d’attente. Reprenez son rapport une fois qu’il sera joué.
why_fight_refused = Le jeu a répondu par l’erreur « { $error } » au lieu d’un combat. Vérifiez son numéro ; un combat ancien ou secret peut exiger d’être connecté.
why_fight_too_old = Ce rapport est au format d’avant juin 2022. Les objets avaient d’autres valeurs, donc ses chances seraient fausses.
why_fight_cut_off = Ce rapport est tronqué à la ligne { $line }. Copiez-le en entier, ou enregistrez-le et ouvrez le fichier.
why_no_such_entity = Le rapport ne liste aucune entité { $id }.
term_object = un objet
term_list = une liste
term_text = un texte
term_number = un nombre
term_whole = un nombre entier
term_flag = vrai ou faux
why_not_a_link = Ce n’est pas un lien leekodds : ce qui suit le # n’est pas reconnu.
why_newer_link = Ce lien est au format { $version }, d’un leekodds plus récent. Rechargez la page pour la mettre à jour, ou installez la dernière commande.
why_link_cut_short = Ce lien est tronqué : il en manque la fin. Recopiez-le en entier.
why_link_altered = Ce lien est abîmé : certains caractères ont changé. Recopiez-le.
why_link_too_long = Ce lien dépasse la limite d’un million de caractères.
why_unknown_word = Ce lien emploie un mot d’un leekodds plus récent. Rechargez la page pour la mettre à jour, ou installez la dernière commande.
why_unknown_weapon = L’arme { $id } n’est pas dans les données du jeu et a été ignorée.
why_unknown_chip = La puce { $id } n’est pas dans les données du jeu et a été ignorée.
why_unknown_component = Le composant { $id } n’est pas dans les données du jeu et a été ignoré ; les totaux le comptent toujours.
why_chips_beyond_ram = Ce poireau porte { $chips } puces, et sa RAM en accepte { $ram }. Toutes sont gardées, mais le jeu ne le laisserait pas toutes les utiliser.
why_only_items_seen = Il n’a que les objets qu’on l’a vu utiliser dans le combat.

## Remarks on a combo

why_not_enough_tp = Pas assez de PT pour { $item } : il en faut { $spent } à ce stade, sur { $available }.
why_too_many_uses = { $item } : limite de { $limit } { $limit ->
    [one] utilisation
   *[other] utilisations
} par tour.
why_on_cooldown = { $item } est en récupération.
why_boss_item = { $item } est un objet de boss ou de plante : les joueurs ne peuvent pas l’équiper.
why_above_level = { $item } demande le niveau { $level }.
why_outside_area = La zone de { $item } n’a pas de cellule à { $offset } du centre : le coup manque.
why_passive = L’effet passif de { $item } ({ $side ->
    [caster] vous
   *[target] cible
}) n’est pas modélisé.
why_summon = { $item } invoque ou ressuscite, ce qui n’est pas modélisé.
why_unknown_effect = { $item } a un effet inconnu, qui n’est pas modélisé.
why_may_lack_tp = Il faut { $spent } PT à ce stade pour { $item }, et les jets en laissent de { $least } à { $most }. L’étape est sautée quand ils manquent.
why_disarmed = Un poireau désarmé ne peut pas utiliser { $item }. L’étape est sautée tant que cela dure.
why_spreads = { $item } se propage à un poireau situé à 2 cellules ou moins quand le tour de son porteur finit. Le calcul suppose que les poireaux restent plus éloignés.
why_vitality_may_fail = { $item } donne ici sa vie, comme mesuré avant la version 3. Un poireau insoignable n’en recevrait plus.
why_state_may_be_lifted = { $item } laisse ici les états, comme mesuré avant la version 3. Au-delà de 50 %, ils seraient désormais retirés.
why_fixed_critical_chance = La règle des critiques tire sa chance de l’agilité de départ : les boosts d’agilité n’y changent rien.
why_needs_move = { $item } demande un déplacement de { $cells } { $cells ->
    [one] cellule
   *[other] cellules
}.
why_too_close_to_self = { $item } a une portée minimale : le jeu ne permet pas de vous viser.
why_reaches_nobody = Ainsi visé, { $item } ne fait rien en duel.
why_too_large = Il y a trop d’issues possibles pour un calcul exact.
why_imprecise = Ces coups sont de tailles trop différentes pour que le modèle sans arrondi soit exact.
why_life_feeds_back = Le modèle sans arrondi ne s’applique pas, car la vie d’un poireau change l’effet des étapes suivantes.

## Searches without an answer

why_no_tp = La recherche a besoin des PT de votre poireau, qui ne sont pas renseignés.
why_no_items = Votre poireau ne porte aucun objet. Ajoutez ses armes et ses puces.
why_nothing_usable = Aucun combo légal : chaque objet est en récupération, d’un niveau trop élevé ou interdit aux joueurs.
why_nothing_harms = Aucun objet utilisable n’inflige de dégâts qui comptent pour cet objectif.
why_nothing_heals = Aucun objet utilisable ne soigne le lanceur.
why_out_of_reach = Aucun objet utile à cet objectif ne peut viser à une distance de { $distance }.
why_too_few_tp = Pas assez de PT pour cet objectif : la moindre utilisation coûte { $cost } PT, et le lanceur en a { $tp }.
why_all_suicidal = Tous les combos utiles à cet objectif peuvent tuer le lanceur. Autorisez-les pour les voir.
why_all_overheal = Tous les soins débordent trop souvent. Baissez votre vie sous votre vie max, ou relevez la limite.
why_gave_up = La recherche s’est arrêtée avant de trouver une réponse. Il en existe peut-être une.
why_no_build_has_a_combo = Aucun build respectant les minimums n’a les PT d’un combo sans risque.
why_floor_out_of_reach = Le minimum de { $floor } en { $attribute } est hors d’atteinte à ce niveau, même avec tout le capital.
why_floors_conflict = Le minimum de { $floor } en { $attribute } est incompatible avec les autres minimums, avec { $capital } de capital.
why_too_many_locked = Les composants imposés prennent { $used } emplacements, sur { $slots }.
why_too_many_weapons = Le lanceur porte { $weapons } armes, et ce niveau a { $slots } emplacements d’arme.
why_too_many_forgotten = Un poireau ne peut porter qu’une seule arme oubliée.
why_all_overheal_or_suicidal = Tous les soins débordent trop souvent, ou peuvent tuer le lanceur.
why_none_within_limits = Chaque combo utile à cet objectif dépasse une de vos limites de vie, de PT ou de PM.
why_nothing_gets_through = Aucun plan ne laisse à la cible moins de vie qu’au départ : ses boucliers ou ses soins annulent tout ce que vous infligez.
why_all_too_large = Aucun combo trouvé : ceux qui pourraient servir ont trop d’issues pour être évalués.
why_none_without_unknown = Aucun combo trouvé, mais { $item } a un effet inconnu, qui n’est pas modélisé et pourrait en permettre un.

## What a search has shown, and left out

why_complete = Optimum prouvé : la recherche est complète.
why_under_way = Le meilleur pour l’instant ; la recherche continue.
why_out_of_time = Sans preuve : la recherche a manqué de temps.
why_interrupted = Sans preuve : la recherche a été interrompue.
why_combo_too_large = Sans preuve : un combo peut-être meilleur a trop d’issues pour être évalué.
why_not_modelled = Sans preuve : { $item } fait peut-être plus que ce qui est modélisé.
why_no_bound = Sans preuve : aucune borne sûre n’est connue pour { $item }, et les combos sont trop nombreux pour être tous essayés.
why_not_monotone = Sans preuve : monter une caractéristique peut nuire ici, et la recherche a pu manquer mieux.
why_heuristic = Le meilleur parmi de nombreux essais, ce qui n’est pas une preuve.
why_unavailable = Écartés, car inutilisables ce tour-ci : { $items }.
why_locked = Écartés, car au-dessus du niveau { $level } : { $items }.
why_for_bosses = Écartés, car réservés aux boss ou aux plantes : { $items }.
why_unknown_level = Écartés, car leur niveau est inconnu : { $components }. Un composant est utilisé s’il figure parmi ceux que vous possédez.
why_estimated_level = Écartés d’après une estimation de leur niveau, alors que le niveau { $level } peut suffire : { $components }.
why_beyond_range = Écartés, car hors de portée à une distance de { $distance } : { $items }.
why_instant_kills = Écartés, car ils tuent quelle que soit la vie : { $items }.
why_attacks = Écartés, car cet objectif n’attaque que si rien d’autre ne soigne : { $items }.
why_not_carried = Écarté, car en main mais absent des objets portés : { $items }.
why_limits = Seul ce qui respecte vos limites de vie, de PT et de PM a été cherché.
why_self_harm = Écartés, car ils vous blessent sans améliorer les chances de tuer : { $items }.
why_guessed_prices = Les composants que porte votre poireau sont inconnus : le prix de ses prochains points est deviné. Indiquez ceux qu’il porte dans Composants.
why_unexplained = Votre poireau a l’équivalent de { $capital } de capital de plus que ce qu’expliquent son niveau et les composants connus : ce build en reçoit autant. Ses composants sont peut-être altérés.
why_long_combos = Les combos de plus de { $steps } étapes sont écartés.
why_risky_combos = Les combos qui peuvent tuer le lanceur sont écartés, et certains font mieux.
why_lives_above = La table s’arrête à { $life } de vie, bien que ces combos puissent infliger plus.
risky_kill = L’un d’eux, { $combo }, tue : { $kill }, avec { $death } de risque pour le lanceur.
risky_combo = Le meilleur d’entre eux est { $combo }, avec { $death } de risque pour le lanceur.
no_use_needed = rien que son poison
plan_is_fixed = Un plan est fixé d’avance : il ne s’adapte ni aux jets, ni à ce que fait la cible.
for_earlier_inputs = Ce résultat vaut pour des réglages antérieurs.
proven_but_for_omissions = Optimum prouvé, hormis ce qui est écarté.
not_proven = Le meilleur trouvé, sans preuve : la recherche a été arrêtée.

## Other analyses without an answer
why_never_succeeds = Cette règle ne réussit jamais : l’attente est sans fin.
why_wait_too_long = L’attente est trop longue pour être tabulée tirage par tirage : certains chiffres manquent.
why_count_too_large = Il y a trop de tirages pour compter exactement les succès.
why_streak_too_large = Il y a trop de tirages pour calculer exactement la plus longue série d’échecs.
why_cap_too_large = La période est trop longue pour calculer exactement le plafond du serveur.
why_too_many_states = Cette règle a trop d’états pour être analysée : son attente est trop longue ou son sac trop grand.
why_no_ward = La balise est impossible : il ne reste aucune carte balise que ce héros puisse jouer.
why_no_blink = La téléportation est impossible : il ne reste aucune carte de téléportation que ce héros puisse jouer.
why_too_much_lifesteal = Le vol de vie demandé est impossible : un deck peut en avoir au plus { $most } points.
why_too_many_decks = Ces cartes permettent trop de decks pour une recherche exacte.

## Stats

term_life = Vie
term_strength = Force
term_agility = Agilité
term_magic = Magie
term_science = Science
term_wisdom = Sagesse
term_resistance = Résistance
term_power = Puissance
term_absolute_shield = Bouclier absolu
term_relative_shield = Bouclier relatif %
term_damage_return = Renvoi de dégâts
term_frequency = Fréquence
term_cores = Cœurs
term_ram = RAM
term_tp = PT
term_mp = PM
term_max_life = Vie max
term_poison = Poison

## Effects, areas and modifiers

effect_damage = Dégâts
effect_life_damage = Dégâts selon la vie du lanceur
effect_poison = Poison
effect_nova_damage = Dégâts nova
effect_heal = Soin
effect_flat_heal = Soin fixe
effect_take_life = Vie volée
effect_vitality = Vitalité
effect_nova_vitality = Vitalité nova
effect_kill = Mort immédiate
effect_scaled_strength = Force (selon la science)
effect_scaled_agility = Agilité (selon la science)
effect_scaled_resistance = Résistance (selon la science)
effect_scaled_wisdom = Sagesse (selon la science)
effect_scaled_mp = PM (selon la science)
effect_scaled_tp = PT (selon la science)
effect_strength = Force
effect_magic = Magie
effect_science = Science
effect_agility = Agilité
effect_resistance = Résistance
effect_wisdom = Sagesse
effect_power = Puissance
effect_superinfection = Surinfection
effect_mp = PM
effect_tp = PT
effect_relative_shield = Bouclier relatif %
effect_absolute_shield = Bouclier absolu
effect_flat_relative_shield = Bouclier relatif fixe %
effect_relative_vulnerability = Vulnérabilité %
effect_absolute_vulnerability = Vulnérabilité absolue
effect_take_shield = Bouclier volé
effect_damage_return = Renvoi de dégâts %
effect_shackle_mp = Entrave de PM
effect_shackle_tp = Entrave de PT
effect_shackle_strength = Entrave de force
effect_shackle_agility = Entrave d’agilité
effect_shackle_wisdom = Entrave de sagesse
effect_debuff = Effets réduits %
effect_total_debuff = Tous les effets réduits %
effect_antidote = Antidote
effect_unshackle = Entraves retirées
effect_state = État
effect_aftereffect = Séquelle
effect_teleport = Téléportation
effect_swap = Inversion des places
effect_pull = Attraction
effect_push = Poussée
effect_repel = Répulsion
effect_summon = Invocation
effect_revive = Résurrection
effect_spread = Propagation
effect_unknown = Effet inconnu
area_cell = Une cellule
area_laser = Laser
area_diamond1 = Cercle 1
area_diamond2 = Cercle 2
area_diamond3 = Cercle 3
area_plus2 = Plus 2
area_plus3 = Plus 3
area_cross1 = X 1
area_cross2 = X 2
area_cross3 = X 3
area_square1 = Carré 1
area_square2 = Carré 2
area_first_in_line = Premier en ligne
area_enemies = Tous les ennemis
area_allies = Tous les alliés
targets_both = Les deux poireaux
targets_enemy = L’ennemi
targets_caster = Le lanceur
targets_others = Alliés ou invocations
modifier_stacks = Cumulable
modifier_per_target = Multiplié par les cibles
modifier_on_caster = Sur le lanceur
modifier_once = Non remplaçable
modifier_irreducible = Irréductible

## Around every page

pages = Pages
tagline = Chances de kill sur Leek Wars
more_pages = Plus
page_odds = Chances
page_best = Plan
page_items = Objets
page_build = Build
page_review = Analyse
page_code = Code
page_luck = Hasard
page_paragon = Paragon
undo = Annuler
redo = Rétablir
switch_theme = Passer du clair au sombre
copy_link = Copier le lien
link_copied = Lien copié.
copy_by_hand = Copiez ce texte
link_refused = Ce lien ne peut pas être ouvert. { $reason }
link_from_later = Il vient peut-être d’une version plus récente : rechargez la page pour la mettre à jour.
link_lacks_your_data = Ce lien n’utilise pas les fichiers du jeu que vous avez chargés.
use_my_data = Les utiliser
dismiss = Masquer
notices = Messages
loading = Chargement…
download_failed = Cette partie de la page n’a pas pu être téléchargée.
try_again = Réessayer
update_ready = Une nouvelle version est prête.
reload = Recharger
unofficial = Non officiel. Leek Wars et les données de ses objets appartiennent à leurs auteurs.
data_of = { $changes ->
    [0] Données du jeu { $date }
    [one] Données du jeu { $date }, avec 1 modification
   *[other] Données du jeu { $date }, avec { $changes } modifications
}
dated = du { $date }
dated_second_hand = de { $date } ou après, de seconde main
answer = Réponse
working = Calcul en cours…
no_answer = Il n’y a pas de réponse pour ces réglages.
field_is_invalid = Pas à jour : corrigez le champ « { $field } ».
searching = Recherche en cours
cancel = Arrêter
cancelled = Arrêté.
search_again = Relancer
worker_failed = Le calcul en arrière-plan s’est arrêté ou n’a pas pu être chargé. Vos saisies sont conservées.
table_and_files = Tableau et téléchargements
table_is_a_selection = Ce sont des valeurs régulièrement espacées et les pics. Le CSV les contient toutes.
estimated = { $title } (estimé, ± { $margin } pt)
margin_of = { $name }, marge
chart_keys = { $title }. Les flèches gauche et droite lisent les valeurs.
type_a_number = Saisissez un nombre.
exceeds = { $field } ne peut pas dépasser { $other }.
unreadable_file = Le navigateur n’a pas pu lire ce fichier.
add = Ajouter
any = libre
none = aucun
close = Fermer
compare = Comparer
delete = Supprimer
done = Terminé
edit = Modifier
edit_named = Modifier { $name }
level = Niveau
name = Nom
open = Ouvrir
open_file = Ouvrir un fichier
presets = Préréglages
remove = Retirer
remove_item = Retirer { $item }
reset = Réinitialiser
stat = Caractéristique
chance = Chance
now_at = actuel : { $value }
list_separator = {"\u202F; "}

## The two leeks

your_leek = Votre poireau
you = Vous
your_life = Votre vie
situation = Situation
on_cooldown = En récupération
target = Cible
a_leek = Poireau
name_and_level = { $name }, niveau { $level }
a_target = une cible à { $life } PV
named_target = { $name } à { $life } PV
behind_shields = { $shields ->
    [absolute] { $target } derrière { $absolute } de bouclier
    [relative] { $target } derrière { $relative } % de bouclier
    [both] { $target } derrière { $absolute } et { $relative } % de boucliers
   *[none] { $target }
}
owned_stat = { $stat } ({ $side ->
    [self] vous
   *[target] cible
})
same_as_life = = vie
in_hand = En main
no_weapon = Aucune arme
more_stats = { $count ->
    [0] Autres caractéristiques
    [one] Autres caractéristiques (1 réglée)
   *[other] Autres caractéristiques ({ $count } réglées)
}
import = Importer
import_target = Importer la cible
swap = Échanger les poireaux : peut-il me tuer ?
your_items = Vos armes et puces
choose_items = Choisir les objets
carries_nothing = Votre poireau ne porte encore rien.
mark_cooldown = { $item } est en récupération
mark_ready = { $item } est disponible
show_more_items = Voir les { $count } autres
show_fewer = Réduire
not_carried = Joué dans Chances, mais absent de votre poireau : { $items }.
carry_them = Ajouter à ses objets
not_built_in = Modifié, ou tiré de fichiers du jeu chargés : { $names }.
shields_up = Boucliers actifs
shield_chips = Puces de bouclier
target_shield_chips = Puces de bouclier de la cible
shields_help = Chacune compte à son jet moyen, selon les caractéristiques de la cible.
effects_on = Effets sur { $side ->
    [self] votre poireau
   *[target] la cible
}
effects_help = Chacun compte à son jet moyen, selon les caractéristiques de son lanceur. Cliquez sur son étiquette pour le modifier.
effect_tag = { $item }, { $turns ->
    [0] permanent
    [one] 1 tour
   *[other] { $turns } tours
}
effect_from = { $effect }, lancé par { $side ->
    [self] vous
   *[target] la cible
}
usual_amounts = Selon { $side ->
    [self] vos caractéristiques
   *[target] les caractéristiques de la cible
} : { $usual } en moyenne, et { $range } sur tous les jets, critiques compris.
cast_by = Lancé par
turns_left = Tours restants
turns_left_help = Indiquez les tours que le jeu affiche quand vous commencez à jouer. Ils baissent aux tours du poireau qui l’a lancé.
for_ever = permanent
with_passive = avec le passif de { $items }
use_as = { $side ->
    [self] Prendre comme mon poireau
   *[target] Prendre comme cible
}
quick_start = Départ rapide
quick_target = Choisir une cible type
quick_start_help = Des poireaux plausibles, avec le capital, les objets et les composants de ce niveau. « Annuler » rétablit les vôtres.
kind = Type de poireau
kind_strength = Force
kind_poison = Poison
kind_tank = Tank
kind_damage_return = Renvoi
leek_of_strength = Poireau force
leek_of_poison = Poireau poison
leek_of_tank = Poireau tank
leek_of_damage_return = Poireau renvoi
rival_of_strength = Rival force
rival_of_poison = Rival poison
rival_of_tank = Rival tank
rival_of_damage_return = Rival renvoi
kind_needs_level = Sa première puce se débloque au niveau { $level }. D’ici là, c’est un poireau force.
start_with_both = Commencer avec les deux
only_your_leek = Ne changer que mon poireau
only_the_target = Ne changer que la cible
your_level = Votre niveau
distance = Distance

## Items and steps

add_steps = Ajouter au combo
search_items = Chercher une arme ou une puce
item_kind = Type d’objet
all_items = Tout
weapons = Armes
chips = Puces
up_to_level = Niveau max
only_carried = Ceux de mon poireau
only_the_targets = Ceux de la cible
only_either_leeks = Ceux des deux poireaux
no_item_matches = Aucun objet ne correspond. Changez la recherche ou les filtres.
after_shields = { $effect } { $range }, { $left } après boucliers
boss_only = pas pour les joueurs
level_short = niveau { $level }
level_estimated = niveau { $level }, estimé ({ $least }–{ $level })
level_unknown = niveau inconnu
tp_cost = { $tp } PT
combo_full = Un combo a au plus { $limit } étapes.
items_carried = { $count } { $count ->
    [one] objet porté
   *[other] objets portés
}
combo = Combo
combo_named = Combo { $letter }
open_in_odds = Ouvrir dans Chances
remove_combo = Retirer le combo { $letter }
step_keys = Les flèches gauche et droite déplacent cette étape, et Suppr la retire.
aim = Viser
aim_target = sur la cible
aim_self = sur vous
hits_its_user = touche aussi le lanceur
aim_itself = sur elle-même
aim_you = sur vous
offset = Décalage
offset_cells = { $cells ->
    [0] au centre
    [one] à 1 cellule du centre
   *[other] à { $cells } cellules du centre
}
move_earlier = Plus tôt
move_later = Plus tard
repeat = Répéter

## Turns and replies

turn = Tour
turn_number = Tour { $turn }
count_of_turns = { $turns ->
    [one] 1 tour
   *[other] { $turns } tours
}
item_on_turn = { $item } au tour { $turn }
add_to_turn = Ajouter au tour { $turn }
repeat_turn = Répéter ce tour
insert_turn = Insérer un tour avant
remove_turn = Retirer le tour { $turn }
remove_later_turns = Retirer les tours suivants
left_out_of_turn = Absent du tour { $turn }, car en récupération ou faute de PT : { $items }.
plan_full = Un combat s’arrête après { $limit } tours.
play_on = Jouer jusqu’au kill
nobody_dies = En continuant ainsi pendant les 64 tours d’un combat, aucun duel simulé n’a fait de mort. Les tours n’ont pas changé.
tp_short = { $cost }/{ $available } PT
step_skipped = Risque de devoir sauter { $item } : { $chance }.
nothing = rien
reply = Réponse
replies = Réponses
it_plays = elle joue
with_replies = { $own } (elle joue { $replies })
add_reply_to_turn = Ajouter une réponse au tour { $turn }
target_replies = Les réponses de la cible
replies_help = Ces choix remplissent les tours de la cible, selon ses PT et ses récupérations. Si elle ne porte aucune puce de ce type, elle reçoit les meilleures de son niveau. Toute autre réponse s’ajoute sur son tour.
habit_heals = Elle se soigne à chaque tour
habit_shields = Elle maintient ses boucliers
uses_antidote = Elle utilise Antidote
never = jamais
on_turn = au tour { $turn }
clear_replies = Retirer toutes les réponses
shields_twice = Compté deux fois : { $items }. Une puce de bouclier activée sur le panneau de la cible dure tout le duel, en plus de ses réponses.

## The verdict

empty_combo = Ajoutez une arme ou une puce pour voir ses chances.
no_kill = Pas de kill
kill_is_certain = Certain
kill_is_almost_sure = Presque sûr
kill_is_likely = Probable
kill_is_unlikely = Peu probable
kill_is_long_shot = Improbable
estimate_within = Estimé ± { $margin }
when = { $moment ->
    [now] {" "}ce tour-ci
    [next_turn] {" "}d’ici son tour
    [all_ticks] {" "}avec tout le poison, sans soin ni antidote
   *[other] {""}
}
long_combo = Combo { $letter } ({ $steps } étapes)
kills = de chances que { $combo } tue { $target }{ $when }.
always_kills = { $combo } tue à coup sûr { $target }{ $when }.
never_kills = { $combo } ne peut pas tuer { $target }{ $when }.
shield_stops = { $hits ->
    [one] Le bouclier arrête le coup.
   *[other] Le bouclier arrête chacun des { $hits } coups.
}
takes_no_life = Ce combo ne retire aucun PV.
takes_share = Ce combo lui retire { $share } de sa vie en moyenne.
takes_share_later = Le poison lui retire ensuite { $poison } de sa vie en moyenne.
takes_share_and_more = Ce combo lui retire { $share } de sa vie en moyenne, et le poison { $poison } de plus.
healing = Soin
for_turns = { $turns ->
    [0] jusqu’à la fin du combat
    [one] pendant 1 tour
   *[other] pendant { $turns } tours
}
heals = PV pour { $side ->
    [self] vous
   *[target] la cible
} avec { $combo }.
heals_later = PV pour { $side ->
    [self] vous
   *[target] la cible
} avec { $combo }, au début de chaque tour { $turns }.
heals_and_more = PV pour { $side ->
    [self] vous
   *[target] la cible
} avec { $combo }, puis { $each } au début de chaque tour { $turns }.
heals_nothing = { $side ->
    [self] PV soignés avec { $combo } : vous ne recevez ni soin ni vol de vie.
   *[target] PV pour la cible avec { $combo } : aucun de ses soins n’atteint un ennemi.
}
heal_wasted = En moyenne, { $wasted } sur { $mean } est du soin perdu.
bar_average = En moyenne :
bar_average_within = Moyenne estimée, ± { $margin } :
bar_direct = directs
bar_poison = { $until ->
    [next_turn] de poison d’ici son tour
   *[all_ticks] de poison en tout
}
bar_left = PV restants
on_average = { $mean } en moyenne
amounts = { $range } { $view ->
    [healing] de soin
    [own_life] PV restants
    [next_turn] dégâts d’ici son tour
    [all_ticks] dégâts avec tout le poison
   *[damage] dégâts
}
summary = { $amounts }, { $mean } ± { $sd } en moyenne
summary_estimated = { $amounts } en simulation, { $mean } en moyenne
tp_of = { $cost } PT sur { $available }
too_large_to_compute = trop lourd à calculer
dead_by = Cible morte { $moment ->
    [next_turn] d’ici son tour
    [all_ticks] avec tout le poison
   *[now] ce tour-ci
} : { $chance }
risk_of_dying = Vous mourez : { $chance }
overheal = Risque de soin perdu : { $chance }
if_allowed = S’il était permis
not_legal = Interdit en jeu
what_to_play = Que jouer ?
and_with_antidote = Et avec Antidote ?
thresholds = { $certain ->
    [0] La mort n’est jamais certaine
   *[other] La mort est certaine jusqu’à { $certain } PV
}, { $likely ->
    [0] jamais probable à 95 %
   *[other] probable à 95 % jusqu’à { $likely }
}, et à 50 % jusqu’à { $even }.
no_thresholds = Aucune cible n’est tuée une fois sur deux.
leads = Le plus mortel, selon la vie de la cible : { $list }
lead = { $count ->
    [one] { $combos } à { $lives }
   *[other] { $combos } ex æquo à { $lives }
}
criticals_follow = Hypothèse : les critiques suivent cette règle et non celle du jeu : { $rule }.
more_remarks = Et { $count } de plus.
copy_verdict = Copier le verdict
verdict_copied = Verdict copié.
download_numbers = Chiffres en JSON
still_working = Les chiffres ne sont pas encore prêts.
verdict_to_copy = { $verdict } ({ $assumptions }).
holding = { $weapon } en main
criticals_are = critiques selon { $rule } { $json }
at_distance = distance { $cells }
edited_item = { $item } modifié
data_dated = données du jeu { $date }
certain = certain

## The verdict on a duel

full_stop = { $text }.
by_turn = D’ici le tour { $turn }
dead_first = Cible morte { $when ->
    [on] au
   *[by] d’ici le
} tour { $turn } : { $chance }
dead_later = d’ici le tour { $turn } : { $chance }
survives = { $turns ->
    [one] Ce tour ne peut
   *[other] Ces { $turns } tours ne peuvent
} pas tuer { $target }.
survived_samples = Sur { $samples } duels simulés, { $turns ->
    [one] ce tour n’a
   *[other] ces { $turns } tours n’ont
} jamais tué { $target }.
life_range = { $extent ->
    [mostly] { $range } PV, 9 fois sur 10
    [estimated] environ { $range } PV, 9 fois sur 10
    [steady] environ { $range } PV
   *[always] { $range } PV
}
it_ends_on = La cible finit à { $life }.
you_end_on = Vous finissez à { $life }
you_die_by = Vous mourez d’ici le tour { $turn } : { $chance }
estimated_from_duels = Estimé sur { $samples } duels, ± { $margin } points
bar_median = La cible, en général :
bar_median_estimated = La cible, en général, sur { $samples } duels simulés :
bar_taken = perdus
dead_by_turn = Risque de mort, tour par tour
life_by_turn = Vie après chaque tour
start = début
band = 9 fois sur 10
band_low = basse (5 %)
band_median = médiane
band_high = haute (95 %)

## The charts of a combo

show = Ce que montrent les graphiques
view_damage = Dégâts immédiats
view_next_turn = Avec le poison, d’ici son tour
view_all_ticks = Avec tout le poison
view_healing = Soin sur vous
view_own_life = Votre vie ensuite
quantity_damage = Dégâts
quantity_next_turn = Dégâts d’ici son tour
quantity_all_ticks = Dégâts avec tout le poison
quantity_healing = Soin immédiat
quantity_own_life = Votre vie
target_life_left = Vie restante de la cible
distribution_of = { $quantity } : chance de chaque valeur
cumulative_of = { $quantity } : chance { $side ->
    [most] de ne pas dépasser
   *[least] d’atteindre
} chaque valeur
running_total = Côté compté
at_least = Au moins
at_most = Au plus
exactly = Exactement
game_rolls = En jeu
unrounded = Sans arrondi
unrounded_density = Densité sans arrondi
atom = Atome
killing_side = Tue
life_line = Vie { $life }
no_chart = Il n’y a pas de graphique pour cette vue. { $reason }
atoms_help = Une tige est un atome de la courbe sans arrondi. En jeu, des jets voisins s’arrondissent à la même valeur, dont la chance peut donc être plus haute dans le tableau.
no_curve = Les graphiques ne montrent que les valeurs entières du jeu, sans courbe. { $reason }

## Looking closer

panel_against = Chances selon une caractéristique
panel_interval = Chance d’un intervalle
panel_steps = Étape par étape
panel_formulas = Formules
panel_criticals = Et si les critiques suivaient une autre règle ?
kill_odds = Chances de tuer
kill_odds_by = { $moment ->
    [next_turn] Chances de tuer d’ici son tour
    [all_ticks] Chances de tuer avec tout le poison
   *[now] Chances de tuer
}
kill_odds_by_turn = Chances de tuer d’ici le tour { $turn }
kill_odds_by_last_turn = Chances de tuer d’ici le dernier tour de chaque plan
dead_by_choice = Morte d’ici
last_turn = Le dernier tour
odds_against = { $odds } selon { $stat }
from = De
to = À
interval = de { $from } à { $to }
interval_from = de { $from } ou plus
interval_to = de { $to } ou moins
interval_help = Saisissez une borne, ou les deux.
step = Étape
effect = Effet
normal = Normal
critical = Critique
critical_chance = Chance de coup critique
by_rule = selon la règle
shields_took = Absorbé
returned = Renvoyé
stolen = Vol de vie
in_force = En vigueur
after_step = Après l’étape
damage_after_step = Dégâts après l’étape { $number }
formulas_help = Sans l’arrondi du jeu, les dégâts ont une densité faite de morceaux de polynômes, plus des atomes : des valeurs isolées qui ont leur propre probabilité. Le cumul du second graphique en est la fonction de répartition.
formulas_need_damage = Les formules n’existent que pour les dégâts, dans un combo qui ne soigne pas la cible.
formula_counts = { $pieces } { $pieces ->
    [one] morceau
   *[other] morceaux
} et { $atoms } { $atoms ->
    [one] atome
   *[other] atomes
}
formulas_cut = Seuls les { $limit } premiers sont listés. Le fichier JSON les contient tous.
atoms = Atomes
atom_at = Atome en
probability = Probabilité
density = Densité
piece = Morceau
criticals_help = En jeu, chaque utilisation est critique par un tirage indépendant, avec une chance d’agilité ÷ 1 000. Les autres règles ne sont que des hypothèses.
game_criticals = Celle du jeu
pity_on = à l’utilisation { $count }
bag_of = { $count } sur { $size }
choice = Choix
in_use = Active
use_rule = Appliquer
from_agility = agilité
examples = Exemples
examples_source = Les cinq premiers viennent de l’article de l’encyclopédie Leek Wars sur les distributions de dégâts. Chacun vient avec ses deux poireaux. Annuler ramène les vôtres.
example_replaced_leeks = L’exemple a remplacé les deux poireaux. Annuler ramène les vôtres.
example_rifle = Deux tirs de Fusil, ou trois de Rhino ?
example_rifle_note = La même moyenne, mais pas les mêmes chances. Avec le Rhino de l’article, 58–64.
article_rhino = Rhino (article)
example_sparks = Deux Étincelles
example_sparks_note = La chance de faire de 20 à 25 dégâts.
example_pistol = Deux tirs de Pistolet
example_pistol_note = La chance de faire exactement 33.
example_shield = Deux Étincelles contre un bouclier
example_shield_note = Un bouclier qui peut arrêter les deux rend le zéro probable.
example_katana = Étincelle, puis Katana
example_katana_note = Des dégâts fixes et des critiques donnent deux pics.
example_order = L’ordre compte
example_order_note = Le Fusil à pompe baisse le bouclier pour les tirs suivants.
example_duel = Du poison contre un Antidote
example_duel_note = Cinq tours. Déplacez l’Antidote, et voyez quand la cible meurt.

## Import, library and game data

import_leek = Importer un poireau
import_help = Collez ou déposez la réponse leek/get du jeu, un rapport de combat, un export du Restator ou un scénario du générateur. Rien ne quitte cette page, et aucun mot de passe n’est demandé.
leek_address = Numéro ou adresse du poireau
open_reply = Ouvrir ses données publiques dans un onglet, puis tout copier et coller ici
not_a_leek_address = Saisissez le numéro du poireau, ou l’adresse de sa page sur leekwars.com.
paste_here = Collez le poireau ici
is_saved_file = C’est un fichier de leekodds.
library = Poireaux et combos enregistrés
library_empty = Rien n’est encore enregistré dans ce navigateur.
save_combo = Enregistrer le combo
save_caster = Enregistrer votre poireau
save_target = Enregistrer la cible
save_rules = Enregistrer ces règles
save_deck = Enregistrer ce deck
entry_leek = Poireau
entry_combo = Combo
entry_luck = Hasard
entry_paragon = Paragon
save_file = Télécharger en fichier
saved_as = Enregistré sous « { $name } ».
name_is_taken = « { $name } » existe déjà.
replace = Le remplacer
keep_both = Garder les deux
saved_with_other_values = Ce poireau a été enregistré avec d’autres valeurs pour { $items }. Celles de la page restent en vigueur.
storage_refused = Le stockage de ce navigateur est plein ou bloqué : rien n’a été enregistré. Gardez-le plutôt en fichier.
deleted = « { $name } » supprimé.
restore = Restaurer
entry_unreadable = Cette entrée ne peut pas être ouverte. { $reason }
download_entry = Télécharger { $name }
delete_entry = Supprimer { $name }
game_data = Données du jeu
data_source = Les données intégrées viennent de { $source }, { $date }.
data_source_second_hand = Les données intégrées viennent de { $source }. Elles sont de seconde main : leurs derniers chiffres viennent de la copie d’un tiers, dont la date, { $date } ou après, est déduite.
game_data_help = Après un équilibrage, chargez la réponse data/get-all du jeu ou ses nouveaux weapons.json, chips.json ou components.json, ou modifiez un objet. Les liens emportent vos modifications.
load_game_files = Charger des fichiers du jeu
files_loaded = { $count } { $count ->
    [one] entrée lue
   *[other] entrées lues
}, que ce navigateur conserve. Celles qui diffèrent sont listées ci-dessous.
files_not_kept = Entrées lues : { $count }. Ce navigateur n’a pas pu les conserver : seuls cette page et ses liens les ont.
files_kept = Ce navigateur applique { $count } { $count ->
    [one] modification chargée
   *[other] modifications chargées
} à chaque visite.
forget_files = Oublier les fichiers
edit_an_item = Modifier un objet
create_item = Créer un objet
your_changes = Vos modifications
no_changes = Rien ne diffère des données intégrées.
reset_named = Réinitialiser { $name }
reset_all = Tout réinitialiser
edit_item = Modifier l’objet
new_item = Mon objet { $number }
cost_in_tp = Coût en PT
min_range = Portée min
max_range = Portée max
uses_per_turn = Utilisations par tour
cooldown = Temps de récupération
area = Zone
is_weapon = Est une arme
effect_number = Effet { $number }
add_effect = Ajouter un effet
minimum = Minimum
maximum = Maximum
turns = Tours
applies_to = S’applique à

## Luck rules

rule = Règle
rule_named = Règle { $letter }
model_independent = Tirages indépendants
model_prd = PRD
model_hard_pity = Garantie ferme
model_soft_pity = Garantie progressive
model_points_exchange = Échange de points
model_shuffle_bag = Sac de jetons
parameter_p = Chance
parameter_c = Constante C
parameter_soft = Monte dès
parameter_step = Hausse
parameter_hard = Certain au
parameter_price = Prix en points
parameter_size = Jetons
parameter_hits = Gagnants
parameter_start_misses = Échecs déjà subis
parameter_start_points = Points déjà acquis
parameter_start_drawn = Jetons déjà tirés
parameter_start_hits = Gagnants déjà tirés
more_options = { $count ->
    [0] Autres options
   *[other] Autres options ({ $count })
}
featured = Seul le lot vedette compte
featured_rule = { $rule }, lot vedette
featured_share = Vedette
guarantee = Garanti après un raté
start_guaranteed = Le prochain est garanti
question = Question
successes = Succès
draws = Tirages
draw = Tirage
price_per_draw = Prix par tirage
players = Joueurs
luck_verdict = de chances { $successes ->
    [one] d’un succès
   *[other] de { $successes } succès
} en { $draws } { $draws ->
    [one] tirage
   *[other] tirages
} avec { $rule }.
wait_summary = { $mean } tirages en moyenne, { $worst }
worst_case = et { $draws } au pire
worst_case_of_bag = et { $draws } au pire pour le premier succès ; jusqu’à { $gap } de l’un au suivant
no_worst_case = sans pire cas
within_draws = { $chance } en { $draws }
chance_per_draw = Chance par tirage, tant que tout échoue
wait_chart = Attente { $successes ->
    [one] d’un succès
   *[other] de { $successes } succès
}
cumulative_chart = Chance { $successes ->
    [one] d’un succès
   *[other] de { $successes } succès
} à chaque tirage, cumulée
draws_line = Tirage { $draws }
count_chart = Succès en { $draws } { $draws ->
    [one] tirage
   *[other] tirages
}
streak_chart = Plus longue série d’échecs en { $draws } { $draws ->
    [one] tirage
   *[other] tirages
}
figures = Chiffres
figure = Mesure
chance_within = { $successes ->
    [one] Un succès
   *[other] { $successes } succès
} en { $draws } { $draws ->
    [one] tirage
   *[other] tirages
}
long_run_rate = Taux à long terme
prd_constant = Constante C du PRD
mean_wait = Attente moyenne
deviation = Écart type de l’attente
longest_wait = Pire cas, depuis ce départ
longest_gap = Plus longue attente entre deux succès
unbounded = aucun
draws_for = Tirages pour { $chance }
budget_for = Budget pour { $chance }
mean_successes = Succès moyens en { $draws } { $draws ->
    [one] tirage
   *[other] tirages
}
mean_dry_streak = Plus longue série d’échecs en { $draws } { $draws ->
    [one] tirage
   *[other] tirages
}, en moyenne
empty_handed = Aucun succès en { $draws } { $draws ->
    [one] tirage
   *[other] tirages
}
empty_handed_players = Bredouilles, sur { $players } { $players ->
    [one] joueur
   *[other] joueurs
}
sample = Un échantillon
sample_help = Une série de { $draws } tirages, avec un trait par succès. Ce n’est qu’un échantillon : aucun chiffre de cette page n’en vient.
sample_hits = { $count } succès, aux tirages { $list }
another_sample = Autre échantillon
seed = Graine
generator = Générateur
generator_pcg = PCG32
generator_leek_wars = Celui de Leek Wars (congruentiel linéaire)
dry_streaks = Séries d’échecs
server_cap = Un plafond de gains pour tout le serveur
server_cap_help = Tous les joueurs tirent indépendamment jusqu’à ce que le serveur ait donné ses gains de la période : les derniers tirages valent moins.
remove_cap = Retirer le plafond
wins_per_period = Gains permis
draws_per_period = Tirages faits
cap_chart = Chance de gagner, selon le rang dans la période
last_draw = Le dernier tirage de la période gagne avec une chance de { $chance }.
place_in_period = Rang
prd_table = Constantes du PRD de 0 % à 100 %
prd_table_help = Les fichiers gardent tous les chiffres de C. Arrondies au pour cent, les constantes de 1 % à 5 % vaudraient 0 et ne réussiraient jamais.
preset_genshin_character = Genshin, personnage
preset_genshin_weapon = Genshin, arme
preset_bag = Un sac contre des dés
preset_tiers = Taux par rang de joueur
preset_source = Source : { $source }
source_example = un exemple, tiré d’aucun jeu.
source_dota = les constantes concordent avec « Random Distribution » de Liquipedia.
source_warcraft = sa constante « 50 % », d’après « Random Distribution » de Liquipedia, à côté d’un vrai 50 %.
source_genshin = un ajustement de la communauté, d’après GGanalysis.
genshin_caveat = Capturing Radiance (Genshin) n’est pas modélisé.
source_genshin_weapon = un ajustement de la communauté, d’après GGanalysis. Il donne 1,88 % là où le jeu annonce 1,85 %.
source_gganalysis = taux d’après GGanalysis.

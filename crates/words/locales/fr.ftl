## Formats

language_name = Français
decimal_mark = {","}
thousands_mark = {"\u202F"}
percent = { $number } %
range_in_words = { $min } à { $max }
at_place = { $place } : { $message }
place_cell = { $sheet }, ligne { $row }, colonne { $column }
place_row = { $sheet }, ligne { $row }
step_number = Étape { $number }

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
why_newer_version = C’est la version { $version } du format, d’un leekodds plus récent. Mettez-le à jour pour l’ouvrir.
why_not_a_leek = Aucun poireau trouvé. Il faut une réponse de leek/get, un export du Restator ou un scénario du générateur.
why_not_game_data = Aucune arme, puce ni composant trouvé. Il faut le weapons.json, chips.json ou components.json du jeu.
why_two_hits_in_one_draw = Un échange de points ne peut pas décider des critiques, car un tirage peut donner deux succès.
why_not_a_base = Une règle à lot vedette ne peut reposer ni sur un échange de points ni sur une autre règle à lot vedette.
why_missing_column = L’en-tête n’a pas de colonne « { $name } ».
why_too_many_cells = Cette ligne a plus de cellules que les { $columns } colonnes de l’en-tête. Mettez entre guillemets celles qui contiennent le séparateur.
why_part_of_a_point = { $text } n’est pas un nombre entier de points ; un point vaut { $per_point }.
term_object = un objet
term_list = une liste
term_text = un texte
term_number = un nombre
term_whole = un nombre entier
term_flag = vrai ou faux
why_not_a_link = Ce n’est pas un lien leekodds : ce qui suit le # n’est pas reconnu.
why_newer_link = Ce lien est au format { $version }, d’un leekodds plus récent. Mettez-le à jour pour l’ouvrir.
why_link_cut_short = Ce lien est tronqué : il en manque la fin. Recopiez-le en entier.
why_link_altered = Ce lien est abîmé : certains caractères ont changé. Recopiez-le.
why_link_too_long = Ce lien dépasse la limite d’un million de caractères.
why_unknown_weapon = L’arme { $id } n’est pas dans les données du jeu et a été ignorée.
why_unknown_chip = La puce { $id } n’est pas dans les données du jeu et a été ignorée.
why_unknown_component = Le composant { $id } n’est pas dans les données du jeu et a été ignoré ; les totaux le comptent toujours.

## Remarks on a combo

why_not_enough_tp = Pas assez de PT pour { $item } : il en faut { $spent } à ce stade, sur { $available }.
why_too_many_uses = { $item } : limite de { $limit } { $limit ->
    [one] utilisation
   *[other] utilisations
} par tour.
why_on_cooldown = { $item } est en récupération.
why_boss_item = { $item } est un objet de boss : les joueurs ne peuvent pas l’équiper.
why_outside_area = La zone de { $item } n’a pas de case à { $offset } du centre : le coup manque.
why_passive = L’effet passif de { $item } { $side ->
    [caster] du lanceur
   *[target] de la cible
} n’est pas modélisé.
why_summon = { $item } invoque ou ressuscite, ce qui n’est pas modélisé.
why_unknown_effect = { $item } a un effet inconnu, qui n’est pas modélisé.
why_fixed_critical_chance = La règle des critiques tire sa chance de l’agilité de départ : les boosts d’agilité n’y changent rien.
why_needs_move = { $item } demande un déplacement de { $cells } { $cells ->
    [one] case
   *[other] cases
}.
why_too_close_to_self = { $item } a une portée minimale : le jeu ne permet pas de vous viser.
why_reaches_nobody = Ainsi visé, { $item } ne fait rien en duel.
why_too_large = Il y a trop d’issues possibles pour un calcul exact.
why_life_feeds_back = Le modèle sans arrondi ne s’applique pas, car la vie d’un poireau change l’effet des étapes suivantes.

## Searches without an answer

why_no_tp = Les PT du lanceur ne sont pas indiqués, et la recherche en a besoin.
why_no_items = Le lanceur ne porte rien. Ajoutez ses armes et ses puces.
why_nothing_usable = Aucun combo légal : chaque objet est en récupération, d’un niveau trop élevé ou réservé aux boss.
why_nothing_harms = Aucun combo légal : aucun objet utilisable n’inflige de dégâts qui comptent pour cet objectif.
why_nothing_heals = Aucun combo légal : aucun objet utilisable ne soigne le lanceur.
why_out_of_reach = Aucun combo légal : aucun objet ne porte à une distance de { $distance }.
why_too_few_tp = Aucun combo légal : la moindre utilisation coûte { $cost } PT, et le lanceur en a { $tp }.
why_all_suicidal = Tous les combos peuvent tuer le lanceur. Autorisez-les pour les voir.
why_all_overheal = Tous les soins débordent trop souvent. Baissez la vie du lanceur ou relevez la limite.
why_gave_up = La recherche a manqué de temps avant de trouver une réponse.
why_no_build_has_a_combo = Aucun build respectant les minimums n’a les PT d’un combo sans risque.
why_floor_out_of_reach = Le minimum de { $floor } en { $attribute } est hors d’atteinte à ce niveau, même avec tout le capital.
why_floors_conflict = Le minimum de { $floor } en { $attribute } est incompatible avec les autres minimums, avec { $capital } de capital.
why_too_many_locked = Les composants imposés prennent { $used } emplacements, sur { $slots }.
why_too_many_weapons = Le lanceur porte { $weapons } armes, et ce niveau a { $slots } emplacements d’arme.
why_too_many_forgotten = Un poireau ne peut porter qu’une seule arme oubliée.
why_never_succeeds = Cette règle ne réussit jamais : l’attente est sans fin.
why_wait_too_long = L’attente est trop longue pour être tabulée tirage par tirage : certains chiffres manquent.
why_count_too_large = Il y a trop de tirages pour compter exactement les succès.
why_streak_too_large = Il y a trop de tirages pour calculer exactement la plus longue disette.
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
term_absolute_shield = Bouclier
term_relative_shield = Bouclier %
term_damage_return = Renvoi de dégâts
term_frequency = Fréquence
term_cores = Cœurs
term_ram = RAM
term_tp = PT
term_mp = PM

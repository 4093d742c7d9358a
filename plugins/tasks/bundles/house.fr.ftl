### Model-written, and not reviewed by native speakers.

## rooms.toml

# kind-kitchen-description = Daylight falls across a floor of worn tiles, and the air still smells of this morning's toast. Somebody has wiped every surface with care, but the ceiling has darkened with many years of steam and smoke.
kind-kitchen-description = Le jour tombe sur un carrelage usé, et l'air sent encore le pain grillé du matin. Quelqu'un a tout essuyé avec soin, mais des années de vapeur et de fumée ont noirci le plafond.

# kind-pantry-description = This is a cool, cramped room with whitewashed walls and a single slit of a window. It smells of spice and dry earth, and the stone floor has been worn into a hollow by people coming and going.
kind-pantry-description = C'est un réduit frais aux murs blanchis à la chaux, éclairé par une seule fente. Cela sent les épices et la terre sèche, et les allées et venues ont fini par creuser les dalles.

# kind-hall-description = The floorboards of this long hall creak at every step. Pale squares on the striped wallpaper show where pictures used to hang, and a cold draught finds its way in from somewhere near the ground.
kind-hall-description = Le parquet de ce long couloir craque à chaque pas. Sur le papier peint à rayures, des rectangles pâles rappellent d'anciens tableaux, et un courant d'air froid se glisse au ras du sol.

# kind-living_room-description = This is the largest room in the house, and the most comfortable. Dust drifts through the light from a broad window, and the walls have been painted in a warm shade that makes every hour feel like evening.
kind-living_room-description = C'est l'endroit le plus vaste de la maison, et le plus confortable. La poussière flotte dans la lumière d'une large fenêtre, et les murs sont d'une teinte si chaude qu'on s'y croirait toujours le soir.

# kind-bedroom-description = The ceiling slopes low over this quiet room, and the light that reaches it is soft and sleepy. There is a faint scent of lavender in the air. The noises of the rest of the house seem a long way off.
kind-bedroom-description = Le plafond mansardé descend bas sur cette chambre tranquille, où n'entre qu'une lumière douce et ensommeillée. Il flotte un léger parfum de lavande. Les bruits de la maison semblent très lointains.

# kind-bathroom-description = Glossy tiles cover the walls from floor to ceiling, so that the smallest sound has an echo. The air is warm and damp, as if someone had only just left, and water drips slowly somewhere out of sight.
kind-bathroom-description = Une faïence brillante couvre les murs du sol au plafond, si bien que le moindre bruit résonne. L'air est tiède et humide, comme si quelqu'un venait de sortir, et de l'eau goutte lentement quelque part.

# kind-utility_room-description = Nobody has ever tried to make this room look pretty. Pipes run along its bare brick walls, knocking now and then as they cool, and the concrete floor slopes gently down towards a drain in the middle.
kind-utility_room-description = Personne n'a jamais cherché à embellir cet endroit. Des tuyaux courent sur la brique nue et cognent parfois en refroidissant, et le sol de béton descend en pente douce vers une bonde centrale.

# kind-patio-description = High walls shelter this patio from the wind, and hold the warmth of the sun until late in the day. Moss has crept into every crack between the stones, and sparrows are quarrelling up on the roof.
kind-patio-description = De hauts murs abritent ce patio du vent et gardent jusqu'au soir la chaleur du soleil. La mousse a gagné tous les joints des pavés, et des moineaux se chamaillent sur le toit.

# kind-garden-description = A gravel path winds through grass that should have been mown weeks ago. Bees work their way along the hedge, and the soil is still dark and soft from the rain that fell during the night.
kind-garden-description = Une allée de gravier serpente dans une herbe qu'il aurait fallu tondre il y a des semaines. Des abeilles butinent le long de la haie, et la terre est encore noire et molle de la pluie de cette nuit.

# kind-street-description = The street is lined with houses that all look much the same. There is no traffic at this time of day, and nothing moves except a few dry leaves, which the wind is pushing along the edge of the pavement.
kind-street-description = La rue est bordée de maisons qui se ressemblent toutes. Il ne passe aucune voiture à cette heure-ci, et rien ne bouge, sauf quelques feuilles mortes que le vent pousse le long du trottoir.

# kind-shop-description = This little corner shop is brightly lit and perfectly silent. The owner has gone out to lunch, and trusts the regular customers to help themselves to what they need and settle up at the end of the week.
kind-shop-description = Cette petite épicerie de quartier est très éclairée et parfaitement silencieuse. Le patron est parti déjeuner : il laisse les habitués se servir et régler à la fin de la semaine.

## fixtures.toml

# kind-cabinet-appearance = Over to one side, {A($self)} {-stand} wide open.
kind-cabinet-appearance = Sur le côté, {VERB("il y a")} {A($self)}, {AGREE("grand", $self)} {AGREE("ouvert", $self)}.

# kind-cabinet-appearance-2 = Over to one side, {A($self)} {-stand} firmly shut.
kind-cabinet-appearance-2 = Sur le côté, {VERB("il y a")} {A($self)}, bien {AGREE("fermé", $self)}.

# kind-chest-appearance = In a corner there {-be} {A(NOM($self))}, which someone has left open.
kind-chest-appearance = Dans un coin, {VERB("il y a")} {A($self)}, que quelqu'un a {AGREE("laissé", $self)} {AGREE("ouvert", $self)}.

# kind-chest-appearance-2 = In a corner there {-be} {A(NOM($self))}, which someone has closed.
kind-chest-appearance-2 = Dans un coin, {VERB("il y a")} {A($self)}, que quelqu'un a {AGREE("refermé", $self)}.

# kind-surface-appearance = Within easy reach there {-be} {A(NOM($self))}.
kind-surface-appearance = À portée de main, {VERB("il y a")} {A($self)}.

# kind-surface-appearance-2 = Within easy reach there {-be} {A(NOM($self))}, with nothing on it.
kind-surface-appearance-2 = À portée de main, {VERB("il y a")} {A($self)}, sans rien dessus.

# kind-fixture-appearance = {A($self)} {-take} up a good deal of the space.
kind-fixture-appearance = {A($self)} {-occuper} une bonne partie de l'espace.

# kind-fitting-appearance = {A($self)} {-have} clearly been here for many years.
kind-fitting-appearance = {A($self)} {VERB("être")} visiblement là depuis des années.

# kind-ornament-appearance = A little further off, {$actor} {-notice} {A($self)}.
kind-ornament-appearance = Un peu plus loin, {$actor} {-remarquer} {A($self)}.

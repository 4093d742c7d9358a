### Write each message under its comment, with the same id. Keep the comment: `wordglass check`
### compares it with the original, and tells you when that has changed.
###
### {$thing} is a name, and {A($thing)}, {DAT($thing)} and the like give it features. {VERB("lemma")}
### agrees with its subject, and {AGREE("lemma", $thing)} with that value. The text of a rule can
### always use $actor, and that of a thing $self too. Indent every line of a message but the first.

## rooms.toml

# kind-kitchen-description = Daylight falls across a floor of worn tiles, and the air still smells of this morning's toast. Somebody has wiped every surface with care, but the ceiling has darkened with many years of steam and smoke.
kind-kitchen-description = Tageslicht fällt auf abgetretene Fliesen, und es riecht noch nach dem Toast vom Morgen. Jemand hat jede Fläche sorgfältig gewischt, doch die Decke ist von vielen Jahren Dampf und Rauch dunkel geworden.

# kind-pantry-description = This is a cool, cramped room with whitewashed walls and a single slit of a window. It smells of spice and dry earth, and the stone floor has been worn into a hollow by people coming and going.
kind-pantry-description = Ein kühler, enger Raum mit gekalkten Wänden und einem einzigen Fensterschlitz. Es riecht nach Gewürzen und trockener Erde, und das Kommen und Gehen hat eine Mulde in den Steinboden getreten.

# kind-hall-description = The floorboards of this long hall creak at every step. Pale squares on the striped wallpaper show where pictures used to hang, and a cold draught finds its way in from somewhere near the ground.
kind-hall-description = In diesem langen Flur knarren die Bretter bei jedem Schritt. Helle Vierecke auf der gestreiften Tapete zeigen, wo früher Bilder hingen, und irgendwo dicht über dem Boden zieht es kalt herein.

# kind-living_room-description = This is the largest room in the house, and the most comfortable. Dust drifts through the light from a broad window, and the walls have been painted in a warm shade that makes every hour feel like evening.
kind-living_room-description = Dies ist das größte Zimmer im Haus und das gemütlichste. Staub treibt durch das Licht eines breiten Fensters, und die Wände sind in einem so warmen Ton gestrichen, dass zu jeder Stunde Abend zu sein scheint.

# kind-bedroom-description = The ceiling slopes low over this quiet room, and the light that reaches it is soft and sleepy. There is a faint scent of lavender in the air. The noises of the rest of the house seem a long way off.
kind-bedroom-description = Die Dachschräge reicht tief in dieses stille Zimmer, und das Licht, das hereinfindet, ist weich und schläfrig. Ein Hauch von Lavendel liegt in der Luft. Die Geräusche des übrigen Hauses scheinen weit weg.

# kind-bathroom-description = Glossy tiles cover the walls from floor to ceiling, so that the smallest sound has an echo. The air is warm and damp, as if someone had only just left, and water drips slowly somewhere out of sight.
kind-bathroom-description = Glänzende Kacheln bedecken die Wände vom Boden bis zur Decke, sodass der kleinste Laut widerhallt. Die Luft ist warm und feucht, als wäre eben erst jemand gegangen, und irgendwo tropft langsam Wasser.

# kind-utility_room-description = Nobody has ever tried to make this room look pretty. Pipes run along its bare brick walls, knocking now and then as they cool, and the concrete floor slopes gently down towards a drain in the middle.
kind-utility_room-description = Niemand hat je versucht, diesen Raum hübsch zu machen. An den nackten Ziegelwänden laufen Rohre entlang, die beim Abkühlen ab und zu knacken, und der Betonboden neigt sich sanft zu einem Abfluss in der Mitte.

# kind-patio-description = High walls shelter this patio from the wind, and hold the warmth of the sun until late in the day. Moss has crept into every crack between the stones, and sparrows are quarrelling up on the roof.
kind-patio-description = Hohe Mauern schützen diesen Innenhof vor dem Wind und halten die Sonnenwärme bis spät in den Tag. In jede Ritze zwischen den Steinen ist Moos gekrochen, und oben auf dem Dach zanken sich Spatzen.

# kind-garden-description = A gravel path winds through grass that should have been mown weeks ago. Bees work their way along the hedge, and the soil is still dark and soft from the rain that fell during the night.
kind-garden-description = Ein Kiesweg schlängelt sich durch Gras, das schon vor Wochen hätte gemäht werden müssen. Bienen arbeiten sich an der Hecke entlang, und die Erde ist vom Regen der Nacht noch dunkel und weich.

# kind-street-description = The street is lined with houses that all look much the same. There is no traffic at this time of day, and nothing moves except a few dry leaves, which the wind is pushing along the edge of the pavement.
kind-street-description = Die Straße ist von Häusern gesäumt, die alle ziemlich gleich aussehen. Um diese Tageszeit gibt es keinen Verkehr, und nichts regt sich außer ein paar trockenen Blättern, die der Wind am Bordstein entlangschiebt.

# kind-shop-description = This little corner shop is brightly lit and perfectly silent. The owner has gone out to lunch, and trusts the regular customers to help themselves to what they need and settle up at the end of the week.
kind-shop-description = Der kleine Eckladen ist hell erleuchtet und vollkommen still. Der Inhaber macht Mittag und vertraut darauf, dass die Stammkunden sich nehmen, was sie brauchen, und am Ende der Woche bezahlen.

## fixtures.toml

# kind-cabinet-appearance = Over to one side, {A($self)} {-stand} wide open.
kind-cabinet-appearance = Auf einer Seite {-stehen} {A(NOM($self))} weit offen.

# kind-cabinet-appearance-2 = Over to one side, {A($self)} {-stand} firmly shut.
kind-cabinet-appearance-2 = Auf einer Seite {-befinden} sich {A(NOM($self))}, fest geschlossen.

# kind-chest-appearance = In a corner there {-be} {A(NOM($self))}, which someone has left open.
kind-chest-appearance = In einer Ecke {-stehen} {A(NOM($self))}; jemand {-hat} {PRONOUN(ACC($self))} offen gelassen.

# kind-chest-appearance-2 = In a corner there {-be} {A(NOM($self))}, which someone has closed.
kind-chest-appearance-2 = In einer Ecke {-stehen} {A(NOM($self))}; jemand {-hat} {PRONOUN(ACC($self))} zugemacht.

# kind-surface-appearance = Within easy reach there {-be} {A(NOM($self))}.
kind-surface-appearance = In Reichweite {-befinden} sich {A(NOM($self))}.

# kind-surface-appearance-2 = Within easy reach there {-be} {A(NOM($self))}, with nothing on it.
kind-surface-appearance-2 = In Reichweite {-befinden} sich {A(NOM($self))}; darauf {-liegt} nichts.

# kind-fixture-appearance = {A($self)} {-take} up a good deal of the space.
kind-fixture-appearance = {A($self)} {-nehmen} einen guten Teil des Platzes ein.

# kind-fitting-appearance = {A($self)} {-have} clearly been here for many years.
kind-fitting-appearance = {A($self)} {-sein} offensichtlich schon seit vielen Jahren hier.

# kind-ornament-appearance = A little further off, {$actor} {-notice} {A($self)}.
kind-ornament-appearance = Etwas weiter weg {-bemerken} {NOM($actor)} {A(ACC($self))}.

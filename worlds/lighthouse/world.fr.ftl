### Model-written, and not reviewed by native speakers.

## world.toml

# title = A Light for the Kittiwake
title = Un feu pour la Kittiwake

# intro = The Lights Board has sent you to Orrin Holm to count the spoons and close the lighthouse. It should not take long. The light went out by itself last night, and a freighter is on the rocks to prove it.
#
#     “Keeper’s broke her ankle,” says the man who lands you. “And the Kittiwake’s due tonight, with all the bairns home from school, and no way to turn her back. Somebody ought to get that lamp lit.”
#
#     He looks round the empty jetty, and then for some time at you. Then he starts his engine.
#
#     (Type “help” to learn how to play, and “hint” whenever you want a nudge.)
intro = Le Service des phares t'envoie à Orrin Holm pour compter les cuillères et fermer le phare. Ce ne devrait pas être long : le feu s'est éteint tout seul la nuit dernière, et il y a un cargo sur les rochers pour le prouver.

    « La gardienne s'est cassé la cheville », dit l'homme qui te débarque. « Et la Kittiwake qu'arrive ce soir, avec toutes les quenailles qui rentrent de l'école, et pas moyen de lui faire faire demi-tour. Faudrait que quelqu'un l'allume, cette lampe. »

    Il regarde la jetée déserte, puis il te regarde, un bon moment. Puis il lance son moteur.

    (Tape « aide » pour apprendre à jouer, et « indice » quand tu veux un coup de pouce.)

# not-followed = {$actor} {-listen} hard, and {-shrug}. You know too little of the language to give orders.
not-followed = {$actor} {-tendre} l'oreille, puis {-hausser} les épaules. Tu connais trop mal sa langue pour donner des ordres.

# won = You have brought the Kittiwake home, with {$score} points out of 100, in {$turns} turns.
won = Tu as ramené la Kittiwake à bon port, avec {$score} points sur 100, en {$turns} tours.

# Can also use $turns
# lost = The Kittiwake is lost. You scored {$score} points out of 100. “Undo” will turn back the clock.
lost = La Kittiwake est perdue. Tu as obtenu {$score} points sur 100. « Annuler » permet de remonter le temps.

# score-out-of = You have {$score} points out of 100.
score-out-of = Ton score est de {$score} sur 100.

# player-description = An Assistant Inspector of Lights, second class, who has never so far seen one lit.
player-description = Tu as rang d'inspecteur adjoint des phares, deuxième classe, et tu n'en as encore jamais vu un allumé.

# coat-description = It was sold to you as showerproof.
coat-description = On te l'a vendu pour imperméable.

# folder-description = Board issue: a big stiff sleeve of clear red celluloid. Through it you can read the closure order, which looks as though it were on fire.
folder-description = Modèle réglementaire : un grand étui raide, en celluloïd rouge transparent. On lit au travers l'ordre de fermeture, qui a l'air de flamber.

# closure-description = “The light at Orrin Holm, being surplus to requirements, shall be discontinued. The officer will recover: lens, one; kettle, one; spoons, three.” It wants only your signature.
closure-description = « Le feu d'Orrin Holm, ne répondant plus à aucun besoin, sera supprimé. L'agent récupérera : lentille, une ; bouilloire, une ; cuillères, trois. » Il n'y manque que ta signature.

# notes-description = Left to you by the last inspector, who retired early. “The islanders appear to speak our language. Do not be taken in. A BAIRN is a child, and a NEEP is a turnip. A PRESS is a cupboard. If you are asked for a thing and the request seems mad, it is some other thing. Ask one of them what the other meant.”
notes-description = Il te vient du précédent inspecteur, parti en retraite anticipée. « Les îliens ont l'air de parler notre langue. Ne pas s'y fier. Les QUENAILLES sont les enfants, et un NAVIAU est un navet. Une PRESSE est une armoire. Si l'on vous réclame une chose et que la demande paraît insensée, c'est d'autre chose qu'il s'agit. Demander à l'un ce que l'autre a voulu dire. »

# keep-papers = You signed for that folder. It would take an emergency to part you from it.
keep-papers = Tu as signé un reçu pour cette pochette. Il faudrait un cas de force majeure pour t'en séparer.

# sign-nothing = That can wait until the ferry is in.
sign-nothing = Cela peut attendre que le ferry soit à quai.

# Can also use $thing
# count-spoons = Three. That is half your errand done.
count-spoons = Trois. Voilà la moitié de ta mission accomplie.

# sea-description = Slate grey, and breathing slowly, like something asleep.
sea-description = Gris ardoise, elle respire lentement, comme une bête qui dort.

# sky-description = A northern dusk, in no hurry. There is a long yellow crack of day left in the west.
sky-description = Un crépuscule du Nord, qui prend son temps. Il reste à l'ouest une longue fente de jour jaune.

# sky-description-2 = The yellow has gone out of the west, and the first star is showing.
sky-description-2 = Le jaune a quitté le couchant, et la première étoile se montre.

# sky-description-3 = Night, and no moon.
sky-description-3 = La nuit, et pas de lune.

# island-description = Half a mile of grass, with a lighthouse to hold it down. It is something that you could be fond of.
island-description = Huit cents mètres d'herbe, avec un phare dessus pour que ça ne s'envole pas. On pourrait s'y attacher.

# lighthouse-description = Ninety feet of whitewash, with a dark glass head. It looks as if it is holding its breath.
lighthouse-description = Trente mètres de chaux blanche, et une tête de verre sombre. On dirait qu'il retient son souffle.

# reef-description = They call it the Teeth. It runs half a mile out to the west, mostly just under the water.
reef-description = On l'appelle les Dents. Il court sur un demi-mille vers l'ouest, presque toujours à fleur d'eau.

# wreck-description = The Anneke, of Sarva, with her bows in the air. Your grandmother came from Sarva. She left you a clock and about forty words.
wreck-description = L'Anneke, de Sarva, l'étrave en l'air. Ta grand-mère venait de Sarva. Elle t'a laissé une pendule et une quarantaine de mots.

## shore.toml

# jetty-description = A thumb of wet stone stuck out into the sea. A track climbs north towards the lighthouse. There is a boathouse to the east, and to the west a strand, with the wreck lying off it on the reef.
jetty-description = Un pouce de pierre mouillée, tendu dans la mer. Un chemin monte au nord vers le phare. Il y a un hangar à bateaux à l'est, et à l'ouest une grève, au large de laquelle l'épave gît sur le récif.

# track-description = Two ruts, worn in the stone by a hundred years of paraffin going up the hill.
track-description = Deux ornières, creusées dans la pierre par un siècle de fûts de pétrole hissés là-haut.

# boathouse_outside-description = A tarred shed, east of here. Somebody inside is humming.
boathouse_outside-description = Une baraque goudronnée, à l'est. Quelqu'un fredonne à l'intérieur.

# boatman-description = He is a dot already, and not a sorry one.
boatman-description = Ce n'est déjà plus qu'un point, et un point sans remords.

# bell-appearance = A brass bell hangs from a post.
bell-appearance = Une cloche en laiton pend à un poteau.

# bell-description = It is rung when the ferry is safely in, and at no other time.
bell-description = On la sonne quand le ferry est bien rentré, et jamais autrement.

# Can also use $thing
# ring-bell = That is for when the ferry is in. Earn it.
ring-bell = C'est pour quand le ferry sera rentré. Cela se mérite.

# strand-description = A curve of white sand, strewn with wreckage and somewhat dug. The jetty is east, and the dunes rise north to the kirkyard.
strand-description = Une anse de sable blanc, jonchée de débris et passablement creusée. La jetée est à l'est, et les dunes montent au nord vers le cimetière.

# strand-description-2 = A curve of white sand, strewn with wreckage. Last night’s gale has heaped a long, oddly square drift against the dunes. The jetty is east, and the kirkyard north.
strand-description-2 = Une anse de sable blanc, jonchée de débris. La tempête de la nuit a poussé contre les dunes un long tas de sable, curieusement carré. La jetée est à l'est, le cimetière au nord.

# sand-description = There is a chest-shaped hole in it.
sand-description = Il y a dedans un trou en forme de coffre.

# sand-description-2 = Sand does not have corners as a rule. It is packed hard, and would need a spade.
sand-description-2 = En règle générale, le sable n'a pas de coins. Il est bien tassé : il faudrait une bêche.

# wreckage-description = Planks, weed and several thousand onions. Anything heavier has gone under the sand.
wreckage-description = Des planches, du goémon et plusieurs milliers d'oignons. Tout ce qui était plus lourd est sous le sable.

# chest-description = Tin, painted blue, with some careful tulips on the lid.
chest-description = En fer-blanc peint en bleu, avec des tulipes très appliquées sur le couvercle.

# primer-description = Damp, and much underlined.
primer-description = Humide, et abondamment souligné.

# photograph-description = A girl of eight or so, scowling, in a school hat.
photograph-description = Une fillette d'environ huit ans, qui boude sous un chapeau d'écolière.

# search-sand = A hand’s depth down, your nails scrape on tin. You will have to dig.
search-sand = À une main de profondeur, tes ongles raclent du fer-blanc. Il va falloir creuser.

# green-description = The middle of the island, and the only flat part. Six shuttered houses stand round a well. The track runs north to the lighthouse yard and south to the jetty. The kirkyard is west, the headland east.
green-description = Le milieu de l'île, et son seul endroit plat. Six maisons aux volets clos entourent un puits. Le chemin mène au nord à la cour du phare, et au sud à la jetée. Le cimetière est à l'ouest, la pointe à l'est.

# houses-description = Everyone fit to row has taken the freighter’s crew to the mainland. Through a shutter you can see a small bed, made up fresh, with the corner turned down.
houses-description = Tout ce qui peut tenir un aviron est parti conduire l'équipage du cargo sur le continent. Par la fente d'un volet, tu vois un petit lit, fait de frais, le coin du drap rabattu.

# well-description = Covered with an iron grating, ever since Magnie learned to walk.
well-description = Couvert d'une grille de fer depuis que Magnie sait marcher.

# nobody-home = Nobody is home.
nobody-home = Il n'y a personne.

# kirkyard-description = A roofless kirk, and a few rows of gravestones leaning away from the wind. The green is east, and the strand lies south.
kirkyard-description = Une chapelle sans toit, et quelques rangs de tombes qui font le dos rond sous le vent. La place est à l'est, la grève au sud.

# kirk-description = Four walls and a congregation of nettles.
kirk-description = Quatre murs, et des orties pour paroissiennes.

# graves-description = Drowned, drowned, lost at sea, drowned. Then comes the year that the light was built, and after that they die of all sorts of things.
graves-description = Noyé, noyé, péri en mer, noyé. Puis vient l'année où l'on a bâti le phare, et à partir de là ils meurent de toutes sortes de choses.

# spade-description = The sexton’s. It does not get the use that it once did.
spade-description = Celle du fossoyeur. Elle sert moins qu'autrefois.

# Can also use $thing, $tool
# dig-graves = The idea is to keep people out of there.
dig-graves = Le but est justement de n'y mettre personne.

# headland-description = Short turf, and then a long drop. A split in the ground, the Gloup, sighs with every wave. Far below to the south, a cave opens in the foot of the cliff. The green is back to the west.
headland-description = De l'herbe rase, puis un long à-pic. Une fente dans le sol, le Gloup, soupire à chaque vague. Tout en bas, au sud, une grotte s'ouvre au pied de la falaise. La place est derrière toi, à l'ouest.

# gloup-description = It goes down to some sea cave, and is too narrow to follow. Its breath smells of paraffin.
gloup-description = Il descend vers quelque grotte marine, trop étroit pour qu'on l'y suive. Son haleine sent le pétrole.

# gloup-description-2 = It goes down to the Parlour, and is too narrow to follow.
gloup-description-2 = Il descend jusqu'au Salon, trop étroit pour qu'on l'y suive.

# cliff-description = The tide sets straight from the wreck into that cave. Only a boat could follow it.
cliff-description = Le courant porte droit de l'épave à cette grotte. Seule une barque pourrait le suivre.

# Can also use $way
# no-descent = Only a boat could reach the cave.
no-descent = Seule une barque pourrait atteindre la grotte.

# gloup-breath = Up the Gloup comes a whiff of paraffin, and the clonk of a can nudging a rock.
gloup-breath = Du Gloup montent une bouffée de pétrole et le bruit creux d'un bidon qui taquine un rocher.

# long-way-down = The Board would only send somebody else.
long-way-down = Le Service enverrait quelqu'un d'autre, voilà tout.

## croft.toml

# yard-description = A square of swept flagstones at the foot of the lighthouse, whose door is north. The keeper’s cottage is west, the store east, and the green south.
yard-description = Un carré de dalles balayées au pied du phare, dont la porte est au nord. La maison de la gardienne est à l'ouest, la réserve à l'est, et la place au sud.

# flagstones-description = Swept yesterday, by somebody with two good ankles.
flagstones-description = Balayées hier, par quelqu'un qui avait deux bonnes chevilles.

# cottage-description = Low and white, with its back to the weather. The way in is west.
cottage-description = Basse et blanche, le dos tourné au mauvais temps. On y entre en allant à l'ouest.

# store_door-description = It opens outwards, or would, but for the pig.
store_door-description = Elle s'ouvre vers l'extérieur. Du moins elle s'ouvrirait, sans le cochon.

# store_door-description-2 = Green, and well rubbed at pig height.
store_door-description-2 = Verte, et bien lustrée à hauteur de cochon.

# minister-appearance = The black pig is in a corner, thinking about turnips.
minister-appearance = Dans un coin, le cochon médite sur les navets.

# minister-appearance-2 = An enormous black pig lies asleep against the store door.
minister-appearance-2 = Un énorme cochon noir, dit le Moine, dort contre la porte de la réserve.

# minister-description = The Minister looks at you as at a promising convert.
minister-description = Le Moine te regarde comme on regarde un novice qui promet.

# minister-description-2 = Thirty stone, black, with a white collar. He is known as the Minister. Only his appetite is awake.
minister-description-2 = Deux cents kilos, en robe noire à col blanc : d'où son nom, le Moine. Seul son appétit veille.

# Can also use $thing, $key
# minister-blocks = The door opens half an inch and meets pig. He will need a reason to move.
minister-blocks = La porte s'ouvre d'un doigt et rencontre du cochon. Il lui faudra une raison de bouger.

# minister-immovable = He weighs thirty stone, and does not stir. Can she really want this in her bed?
minister-immovable = Il pèse deux cents kilos, et ne bronche pas. Est-ce vraiment cela qu'elle veut dans son lit ?

# minister-immovable-2 = He weighs thirty stone. You would do better to appeal to his stomach.
minister-immovable-2 = Il pèse deux cents kilos. Mieux vaudrait en appeler à son estomac.

# minister-fed = One eye opens. The Minister rises, a section at a time, accepts the turnip, and bears it off to a corner to say grace. The store door is clear.
minister-fed = Un œil s'ouvre. Le Moine se lève, un tronçon après l'autre, accepte le navet et l'emporte dans un coin pour dire le bénédicité. La porte de la réserve est dégagée.

# Can also use $person, $thing
# minister-is-fed = You have nothing that he would get up for. A turnip might do it.
minister-is-fed = Tu n'as rien qui vaille qu'il se lève. Un navet, peut-être.

# minister-declines = The snout works briefly. It was hoping for a turnip.
minister-declines = Le groin s'agite un instant. Il espérait un navet.

# minister-grunts = He grunts, on a falling note.
minister-grunts = Il grogne, sur une note descendante.

# minister-grunts-2 = He hears you out, and sighs.
minister-grunts-2 = Il t'entend en confession, et soupire.

# minister-grunts-3 = An ear moves.
minister-grunts-3 = Une oreille bouge.

# store-description = A cold stone room, with a shelf along one wall and the oil tank along the other. The yard is west.
store-description = Un réduit de pierre froide, avec une étagère le long d'un mur et la cuve à pétrole le long de l'autre. La cour est à l'ouest.

# tank-description = Bone dry. Tied to the tap is a card: “No further deliveries. By order of the Board.” The initials are yours.
tank-description = À sec. Une étiquette pend au robinet : « Livraisons suspendues. Par ordre du Service. » Le paraphe est le tien.

# card-description = You remember initialling it. It was just before lunch.
card-description = Tu te rappelles l'avoir paraphée. C'était juste avant le déjeuner.

# shelf-description = Scrubbed deal.
shelf-description = Du sapin, bien récuré.

# torch-description = Heavy, waterproof, and lightly chewed.
torch-description = Lourde, étanche, et légèrement mâchonnée.

# matches-description = Lifeboat matches, for the great lamp. Each is good for about three seconds.
matches-description = Des allumettes tempête, pour la grande lampe. Chacune dure dans les trois secondes.

# save-matches = They are ready when you are. Just light the burner.
save-matches = Elles n'attendent que toi. Allume donc le brûleur.

# save-matches-2 = Three seconds of light would not help. You keep them for the great lamp.
save-matches-2 = Trois secondes de lumière ne serviraient à rien. Tu les gardes pour la grande lampe.

# kailyard-description = A garden the size of a tablecloth, inside a wall as high as your head. There is a row of kail and a row of turnips. The kitchen is east.
kailyard-description = Un potager grand comme une nappe, derrière un mur aussi haut que toi. Il y a un rang de choux et un rang de navets. La cuisine est à l'est.

# garden_wall-description = Built against the wind, and heightened against the pig.
garden_wall-description = Bâti contre le vent, et rehaussé contre le cochon.

# kail-description = Even the pig will not eat it.
kail-description = Même le cochon n'en veut pas.

# turnip_row-description = The rest are no bigger than marbles.
turnip_row-description = Les autres ne sont pas plus gros que des billes.

# turnip_row-description-2 = One is a monster. The ground is like iron, and would need a spade.
turnip_row-description-2 = L'un d'eux est un monstre. La terre est dure comme fer : il faudrait une bêche.

# turnip-description = Purple, and as big as a head. A pig would cross a yard for it.
turnip-description = Violet, et gros comme une tête. Un cochon traverserait une cour pour lui.

# pull-turnip = The tops come off in your hand. It will have to be dug, with a spade.
pull-turnip = Les fanes te restent dans la main. Il va falloir creuser, avec une bêche.

## cottage.toml

# kitchen-description = Warm, low and brown. A range mutters at one end, and a box bed is built into the other. Between them are a table and a tall cupboard. The scullery is north, the kailyard west, and the yard east.
kitchen-description = Chaude, basse et brune. Un fourneau marmonne à un bout, un lit clos occupe l'autre. Entre les deux, une table et une haute armoire. La souillarde est au nord, le courtil à l'ouest, la cour à l'est.

# range-description = Black iron, burning peat. It has not been out since the old king died.
range-description = De la fonte noire, qui brûle de la tourbe. Il ne s'est pas éteint depuis la mort du vieux roi.

# kettle-description = Kettle, one. It is full, and just off the boil.
kettle-description = Bouilloire, une. Elle est pleine, et frémit encore.

# bed-description = A sort of wardrobe for sleeping in, with a quilt. It would not hold a pig.
bed-description = Une sorte de placard où l'on dort, avec un édredon. Un cochon n'y tiendrait pas.

# table-description = Scrubbed nearly white.
table-description = Presque blanche à force d'être récurée.

# loaf-description = The heel of a loaf, ready sliced. It is dull stuff without something spread on it.
loaf-description = Un reste de miche, déjà tranché. C'est bien triste sans rien d'étalé dessus.

# chessman-description = A whalebone knight. Osla plays the next lighthouse by radio, and has just taken it.
chessman-description = Un cavalier en os de baleine, passé à la dorure. Osla joue aux échecs par radio contre le phare voisin, et vient de le lui prendre.

# cupboard-description = Made from the door of some ship’s saloon. It still says GENTLEMEN.
cupboard-description = Sa porte vient du salon de quelque paquebot. On y lit encore MESSIEURS.

# jam-description = Rhubarb, and kept on the top shelf for a reason.
jam-description = De la rhubarbe. Si on la range tout en haut, ce n'est pas pour rien.

# spoons-description = Stamped PROPERTY OF THE LIGHTS BOARD.
spoons-description = Poinçon : PROPRIÉTÉ DU SERVICE DES PHARES.

# sandwich-description = Two inches thick and leaking at one side.
sandwich-description = Trois doigts d'épaisseur, et une fuite sur un côté.

# Can also use $thing, $base
# spread-unfit = That would only make a mess.
spread-unfit = Cela ne ferait que des saletés.

# Can also use $thing, $base
# spread = You empty the jar over the bread and fold it shut. You now have a jam sandwich.
spread = Tu vides le pot sur le pain, jusque dans les coins. Te voilà en possession d'une tartine de confiture.

# Can also use $dish, $rest
# prepare-other = You would not know where to begin.
prepare-other = Tu ne saurais pas par où commencer.

# Can also use $dish, $rest
# prepare-made = You have made the only one that there was bread for.
prepare-made = Il n'y avait de pain que pour une, et tu l'as faite.

# Can also use $dish, $rest
# prepare-lacking = You would need bread, and something sweet to go on it.
prepare-lacking = Il te faudrait du pain, et quelque chose de sucré à mettre dessus.

# Can also use $thing, $tool
# loaf-cut = It is sliced already, and only wants something on it.
loaf-cut = Il est déjà tranché, et n'attend que d'être tartiné.

# Can also use $thing, $key
# jam-open = The lid is loose already. Somebody has been at it.
jam-open = Le couvercle est déjà desserré. Quelqu'un est passé par là.

# Can also use $thing
# go-hungry = Somebody on this island wants that more than you do.
go-hungry = Quelqu'un sur cette île en a plus envie que toi.

# scullery-description = A stone sink, a mangle, and a smell of yellow soap. The kitchen is south.
scullery-description = Un évier de pierre, une essoreuse et une odeur de savon noir. La cuisine est au sud.

# sink-description = One tap, cold, and a brick of soap.
sink-description = Un seul robinet, froid, et un pain de savon.

# mangle-description = It has flattened the shirts of nine keepers.
mangle-description = Elle a aplati les chemises de neuf gardiens.

# bottle-description = Fat, stoppered, and almost too hot to hold.
bottle-description = Ventrue, bien bouchée, et presque trop chaude pour qu'on la tienne.

# bottle-description-2 = A hot-water bottle, empty. It is fat and pinkish, and lies on its side on four stubby feet, with a round stopper at the front like a snout.
bottle-description-2 = Une bouillotte, vide. Elle est ventrue, d'un brun de bure, avec une cordelette à la taille et un bouchon rond et lisse comme une tonsure.

# Can also use $thing
# warm-already = It is full, and very hot.
warm-already = Elle est pleine, et brûlante.

# Can also use $thing
# warm-cold = It needs hot water. There was a kettle in the kitchen.
warm-cold = Il faut de l'eau chaude. Il y avait une bouilloire dans la cuisine.

# Can also use $thing
# warm = You fill the bottle from the kettle, and screw in its snout. It grows hot in your arms.
warm = Tu remplis la bouteille à la bouilloire, et tu lui revisses sa tonsure. Elle chauffe entre tes bras.

# Can also use $thing, $support
# bottle-on-range = It would crack. Better to fill it from the kettle.
bottle-on-range = Elle se fendrait. Mieux vaut la remplir avec la bouilloire.

# kettle-is-ready = The kettle is full, and hot. It only wants something to be poured into.
kettle-is-ready = La bouilloire est pleine, et chaude. Il ne lui manque que quelque chose à remplir.

# open-bottle = It is better as it is.
open-bottle = Elle est très bien comme cela.

# open-bottle-2 = The stopper turns easily. The bottle only wants filling.
open-bottle-2 = Le bouchon tourne sans peine. La bouteille ne demande qu'à être remplie.

## sea.toml

# boathouse-description = Tar, rope and rafters. A slipway runs south into the sea, and the jetty is back to the west.
boathouse-description = Du goudron, des cordages et des poutres. Une cale descend au sud dans la mer, et la jetée est à l'ouest.

# slipway-description = Twenty feet of weedy stone, sloping south.
slipway-description = Six mètres de pierre gluante, en pente vers le sud.

# rafters-description = Hung with tarry rope, all of it too rotten to trust and too good to throw away.
rafters-description = Il y pend des cordages goudronnés, tous trop pourris pour servir et trop bons pour être jetés.

# boat-appearance = A rowing boat sits high and dry at the top of the slip.
boat-appearance = Une barque attend au sec, en haut de la cale.

# boat-appearance-2 = The rowing boat bobs at the water’s edge.
boat-appearance-2 = La barque danse au bord de l'eau.

# boat-appearance-3 = The boat rocks under you.
boat-appearance-3 = La barque tangue sous toi.

# boat-description = She floats like a gull. Get in, and name a direction.
boat-description = Elle flotte comme une mouette. Embarque, et donne une direction.

# boat-description-2 = Small, but built like a church. It would take two besides you, pushing together, to shift her.
boat-description-2 = Petite, mais bâtie comme une église. Pour l'ébranler, il faudrait deux personnes qui poussent ensemble, sans te compter.

# oars-description = Tied to the boat, by someone who had met visitors before.
oars-description = Attachées à la barque, par quelqu'un qui avait déjà vu des visiteurs.

# Can also use $way
# row-ashore = You would need a boat.
row-ashore = Il te faudrait une barque.

# Can also use $way
# row-aimless = Name a direction to row in.
row-aimless = Dis dans quelle direction ramer.

# Can also use $thing
# boat-afloat = She is afloat already. Get in, and name a direction.
boat-afloat = Elle est déjà à flot. Embarque, et donne une direction.

# boat-launches = The boat groans, thinks about it, and runs down the slip into the sea. She has room for one, and a cargo.
#
#     “Take a torch, to get in,” says Ilmar. “But we have such caves at home, and you will not find the way by looking. When you are inside, sammo the torch. Then follow the green.” Sammo is a new one on you.
boat-launches = La barque gémit, réfléchit, et dévale la cale jusqu'à la mer. Il y a place pour une personne et une cargaison.

    « Prends une torche, pour entrer », dit Ilmar. « Mais nous avons de ces grottes chez nous, et ce n'est pas en regardant que tu trouveras le chemin. Une fois dedans, sammo la torche. Puis suis le vert. » Sammo ? Ce mot-là, tu ne le connais pas.

# boat-sticks = She rocks, and settles. It needs both your helpers at once: “Magnie and Ilmar, push the boat”.
boat-sticks = Elle oscille, et se rassied. Il faut tes deux aides à la fois : « Magnie et Ilmar, poussez la barque ».

# boat-sticks-2 = She rocks, and settles. It would take two people who know boats, pushing together.
boat-sticks-2 = Elle oscille, et se rassied. Il faudrait deux personnes qui s'y connaissent, et qui poussent ensemble.

# crew-stays-ashore = There is room in the boat for only one, and it had better be you.
crew-stays-ashore = Il n'y a qu'une place dans la barque, et il vaut mieux que ce soit la tienne.

# Can also use $way
# boat-is-dry = You cannot swim, and the boat is not in the water.
boat-is-dry = Tu ne sais pas nager, et la barque n'est pas à l'eau.

# Can also use $way
# board-first = You cannot swim.
board-first = Tu ne sais pas nager.

# Can also use $way
# land-first = The boat stays here.
land-first = La barque reste ici.

# stay-aboard = You cannot swim. It was not asked at the interview.
stay-aboard = Tu ne sais pas nager. Ce n'était pas au programme du concours.

# sound-description = The swell lifts you and sets you down. The boathouse is north, and the reef grumbles to the west. To the east the tide slides under the cliff, into the mouth of a cave.
sound-description = La houle te soulève et te repose. Le hangar est au nord, et le récif bougonne à l'ouest. À l'est, le courant se glisse sous la falaise, dans la gueule d'une grotte.

# Can also use $way
# avoid-reef = One wreck is enough.
avoid-reef = Une épave suffit.

# Can also use $way
# cave-needs-light = The mouth of the cave is black and full of rocks. You would need a light to get in.
cave-needs-light = L'entrée de la grotte est noire et pleine de rochers. Il te faudrait de la lumière pour y pénétrer.

# cave-description = The wet walls dazzle, but you know now where the low arch is: northeast. Open water is west.
cave-description = Les parois mouillées t'éblouissent, mais tu sais maintenant où est l'arche basse : au nord-est. Le chenal est à l'ouest.

# cave-description-2 = The torch glares back at you from wet walls, folded like curtains. Any fold might hide a passage, and in this dazzle they all look alike. Open water is west.
cave-description-2 = Des parois mouillées, plissées comme des rideaux, te renvoient la torche dans les yeux. Chaque pli pourrait cacher un passage, et dans cet éblouissement ils se ressemblent tous. Le chenal est à l'ouest.

# folds-description = The arch is to the northeast, behind a fold of rock.
folds-description = L'arche est au nord-est, derrière un pli du rocher.

# folds-description-2 = Glitter and black shadow, all jumping as the boat moves. The torch hides more than it shows.
folds-description-2 = Des reflets et des ombres noires, qui sautent à chaque mouvement de la barque. La torche cache plus qu'elle ne montre.

# cave_water-description = The tide is going somewhere, but you cannot see where. In the shadow of the boat, you think you catch a green spark.
cave_water-description = Le courant va quelque part, mais tu ne vois pas où. Dans l'ombre de la barque, tu crois surprendre une étincelle verte.

# Can also use $way
# cave-baffles = You row at a likely shadow, and it turns out to be rock.
cave-baffles = Tu rames vers une ombre prometteuse. C'était du rocher.

# Can also use $person
# green-too-faint = You lose it at once in the glare of the torch.
green-too-faint = Tu le perds aussitôt dans l'éclat de la torche.

# sea-fire = Then your eyes open properly, and the sea is alight. Green fire drips from the oars. Every ripple is drawn in it, and the tide is a shining road that bends away northeast, under a low arch that you had taken for a shadow.
sea-fire = Puis tes yeux s'ouvrent pour de bon, et la mer s'allume. Un feu vert goutte des rames. Il dessine chaque ride de l'eau, et le courant est une route lumineuse qui s'incurve au nord-est, sous une arche basse que tu avais prise pour une ombre.

# admire_sea_fire = Millions of small lives, each with its own lamp. They stream away northeast, under the arch.
admire_sea_fire = Des millions de petites vies, chacune avec sa lampe. Elles filent au nord-est, sous l'arche.

# Can also use $thing
# hold-torch-to-douse = You would never find it again.
hold-torch-to-douse = Tu ne la retrouverais jamais.

# nothing-lost-in-the-dark = This is no place to let go of {$thing}.
nothing-lost-in-the-dark = Ce n'est pas un endroit où lâcher {$thing}.

# parlour-description = A round chamber with a beach of shingle, where the sea puts everything that it is keeping for later. A thread of air comes down from the Gloup. The arch is southwest.
parlour-description = Une salle ronde, avec une plage de galets où la mer range tout ce qu'elle garde pour plus tard. Un filet d'air descend du Gloup. L'arche est au sud-ouest.

# shingle-description = Pebbles, corks, and eleven left boots.
shingle-description = Des galets, des bouchons, et onze bottes du pied gauche.

# arch-description = Air gets in by the Gloup, and boats by the arch to the southwest.
arch-description = L'air entre par le Gloup, et les barques par l'arche, au sud-ouest.

# can-description = Two gallons, from the Anneke’s deck cargo. It would keep the great lamp burning until morning.
can-description = Dix litres, tombés du pont de l'Anneke. De quoi faire brûler la grande lampe jusqu'au matin.

# Can also use $way
# parlour-landfall = The keel grates on shingle, and the green fire dies. Something metal is knocking close by. You could use the torch now.
parlour-landfall = La quille racle des galets, et le feu vert s'éteint. Tout près, quelque chose de métallique cogne. Tu pourrais rallumer la torche, à présent.

# can-stays-shut = Every drop of that is for the burner in the lamp room.
can-stays-shut = Tout est pour le brûleur, en haut du phare, jusqu'à la dernière goutte.

## tower.toml

# tower_door-description = Iron, with forty coats of paint. The keeper has the key.
tower_door-description = Du fer, sous quarante couches de peinture. C'est la gardienne qui a la clé.

# tower_foot-description = A round room, ringing with quiet. A stair winds up the wall, and through the middle of everything runs an open shaft that carries each whisper from top to bottom. A very small hatch leads down. The yard is south.
tower_foot-description = Une salle ronde, toute sonore de silence. Un escalier s'enroule le long du mur, et au milieu s'ouvre un puits qui porte le moindre murmure du haut en bas de la tour. Une toute petite trappe permet de descendre. La cour est au sud.

# shaft-description = The weight is creeping down its chain, an inch at a time.
shaft-description = Le poids descend le long de sa chaîne, centimètre par centimètre.

# shaft-description-2 = The weight that drives the lens should hang here. It has run right down into the pit. A voice would carry to anyone in the tower.
shaft-description-2 = Le poids qui entraîne la lentille devrait pendre ici. Il est descendu tout au fond de la fosse. Par ce puits, on se ferait entendre de toute la tour.

# steps-description = A hundred and four steps, each worn to a shallow dish.
steps-description = Cent quatre marches, chacune usée en assiette creuse.

# hatch-description = It leads down to the weight pit, which is very dark. A child could get through it.
hatch-description = Elle donne sur la fosse du poids, où il fait très noir. Un enfant y passerait.

# Can also use $way
# hatch-too-small = {$actor} would stick at the shoulders. It needs somebody about the size of a boy.
hatch-too-small = {$actor} {-avoir} les épaules bien trop larges. Il faut quelqu'un de la taille d'un petit garçon.

# pit-description = A stone well, with the weight at the bottom of it and the brake rope beside that.
pit-description = Un cul-de-basse-fosse, avec le poids au fond et la corde du frein à côté.

# brake_rope-description = It holds off the brake for as long as it is pulled.
brake_rope-description = Tant qu'on la tire, le frein est desserré.

# call_down = “Pulling!” Magnie calls up the shaft.
call_down = « Je tire ! » crie Magnie dans le puits.

# call_down-2 = “I see the brake rope!” Magnie calls up the shaft. “Say when!”
call_down-2 = « Je vois la corde du frein ! » crie Magnie dans le puits. « Dites-moi quand ! »

# call_down-3 = “It’s black dark!” Magnie calls up the shaft. “Will I switch on the torch?”
call_down-3 = « Il fait tout noir ! » crie Magnie dans le puits. « J'allume la torche ? »

# call_down-4 = “It’s black dark!” Magnie calls up the shaft. “I’ll never find the rope without a light. Shout me up, and give me one.”
call_down-4 = « Il fait tout noir ! » crie Magnie dans le puits. « Je trouverai jamais la corde sans lumière. Dites-moi de remonter, et donnez-m'en une. »

# stair-description = Halfway up, or halfway down. Beside a slit of window, the keepers have painted their names.
stair-description = À mi-montée, ou à mi-descente. Près d'une meurtrière, les gardiens ont peint leurs noms.

# names-description = Nine keepers, of whom Osla is the last. Underneath, in pencil and rather low down: MAGNIE (NEXT).
names-description = Neuf gardiens, Osla la dernière. En dessous, au crayon et assez bas : MAGNIE (APRÈS).

# slit-description = A strip of sea, with nothing on it yet.
slit-description = Un ruban de mer, avec encore rien dessus.

# watch_room-description = Brass clockwork fills half the room, with a card of instructions screwed to its case. The winding rope hangs over the shaft. There is a chart on the wall. A ladder goes up, and the stair down.
watch_room-description = Un mécanisme de laiton occupe la moitié de la chambre, une consigne vissée sur son carter. La corde du treuil pend au-dessus du puits. Il y a une carte au mur. Une échelle monte, et l'escalier descend.

# clockwork-description = It ticks like a contented cow.
clockwork-description = Il rumine son tic-tac comme une vache satisfaite.

# clockwork-description-2 = It turns the lens, when it is wound. The card says how.
clockwork-description-2 = Il fait tourner la lentille, quand il est remonté. La consigne dit comment.

# instructions-description = “TO WIND. One keeper in the pit shall pull the brake rope. A second and stronger keeper in the watch room shall pull the winding rope. The Principal shall give the word TO BOTH AT ONCE.” Someone has added: “Or one keeper, running. O.” That would be the ankle.
instructions-description = « REMONTAGE. Un gardien, dans la fosse, tirera la corde du frein. Un second, plus robuste, dans la chambre de veille, tirera la corde du treuil. Le gardien-chef donnera l'ordre AUX DEUX À LA FOIS. » Quelqu'un a ajouté : « Ou une seule gardienne, en courant. O. » Voilà pour la cheville.

# winding_rope-description = As thick as your wrist, with four hundredweight on the other end.
winding_rope-description = Grosse comme ton poignet, avec deux quintaux à l'autre bout.

# chart-description = The light is drawn as a wheel. Over safe water it shows white, and over the reef it shows red, through a red pane. A ship that sees red turns away. A ship that sees white comes on.
chart-description = Le feu y est dessiné comme une roue. Sur les eaux saines il est blanc, et sur le récif il est rouge, grâce à une vitre rouge. Un navire qui voit du rouge s'écarte. Un navire qui voit du blanc continue.

# ladder-description = Eight brass rungs.
ladder-description = Huit barreaux de laiton.

# wind-by-rope = It is going nicely.
wind-by-rope = Cela tourne très bien.

# wind-by-rope-2 = The clockwork must be wound with the ropes. The card in the watch room says how.
wind-by-rope-2 = Le mécanisme se remonte avec les cordes. La consigne de la chambre de veille dit comment.

# Can also use $thing
# wound-already = The clockwork is wound until morning.
wound-already = Le mécanisme est remonté jusqu'au matin.

# weight-rises = Far down, the brake clanks off. Ilmar goes hand over hand, singing something with a great many verses, and the weight climbs the whole height of the tower. There is a tick, and then another. Overhead, three tons of glass begin to turn.
#
#     Magnie arrives at your elbow, black from head to foot and perfectly happy.
weight-rises = Tout en bas, le frein lâche avec un claquement. Ilmar hale main sur main, en chantant quelque chose qui a énormément de couplets, et le poids gravit toute la hauteur de la tour. Il y a un tic, puis un tac. Au-dessus de ta tête, trois tonnes de verre se mettent à tourner.

    Magnie surgit à ton coude, noir de la tête aux pieds et parfaitement heureux.

# weight-sticks = Nothing stirs. That rope needs a ship’s engineer on it, and somebody in the pit to hold off the brake.
weight-sticks = Rien ne bouge. Il faut un mécanicien de marine à cette corde, et quelqu'un dans la fosse pour desserrer le frein.

# weight-sticks-2 = The rope creaks, but the brake is on. Somebody must be down in the pit to pull it off.
weight-sticks-2 = La corde grince, mais le frein est serré. Il faut quelqu'un dans la fosse pour le desserrer.

# weight-sticks-3 = The rope creaks, but the brake is on. Magnie cannot find his rope in the dark.
weight-sticks-3 = La corde grince, mais le frein est serré. Magnie ne trouve pas sa corde dans le noir.

# weight-sticks-4 = The brake clanks off, and on again. Somebody strong must pull in the watch room at the same moment.
weight-sticks-4 = Le frein lâche, puis se resserre. Il faut que quelqu'un de fort tire au même instant dans la chambre de veille.

# weight-sticks-5 = One rope is no good without the other. Give the word to both at once: “Magnie and Ilmar, pull the rope”.
weight-sticks-5 = Une corde ne sert à rien sans l'autre. Donne l'ordre aux deux à la fois : « Magnie et Ilmar, tirez la corde ».

## lamp.toml

# lamp_room-description = The burner roars, and spokes of light wheel out through the lens. On the side towards the reef there is an empty frame where the red pane was. The gallery is west, and the ladder leads down.
lamp_room-description = Le brûleur ronfle, et des rayons de lumière tournoient à travers la lentille. Du côté du récif, il ne reste de la vitre rouge qu'un cadre vide. La galerie est à l'ouest, et l'échelle descend.

# lamp_room-description-2 = A room made of windows, all clear but for one red pane on the side towards the reef. In the middle stands the lens, with the burner at its heart. The gallery is west, and the ladder leads down.
lamp_room-description-2 = Une salle toute en fenêtres, incolores à part une vitre rouge du côté du récif. Au milieu se dresse la lentille, le brûleur en son cœur. La galerie est à l'ouest, et l'échelle descend.

# lens-description = A thousand prisms go by in procession, each with a small inspector upside down in it.
lens-description = Mille prismes passent en procession, chacun avec un petit inspecteur dedans, la tête en bas.

# lens-description-2 = Lens, one: a glass beehive, taller than you are. It should be turning.
lens-description-2 = Lentille, une : une ruche de verre, plus haute que toi. Elle devrait tourner.

# burner-description = You cannot look straight at it.
burner-description = Impossible de le regarder en face.

# burner-description-2 = It is full of paraffin, and wants only a match.
burner-description-2 = Il est plein de pétrole, et n'attend qu'une allumette.

# burner-description-3 = A brass thing, no bigger than a teapot. The wick is trimmed, and the reservoir is dry.
burner-description-3 = Un objet de laiton, pas plus gros qu'une théière. La mèche est mouchée, et le réservoir à sec.

# windows-description = Spotless, ankle or no ankle.
windows-description = Impeccables, cheville ou pas.

# pane-description = An empty frame, about foolscap size. It needs covering with something red that will let the light through.
pane-description = Un cadre vide, à peu près au format ministre. Il faudrait le couvrir de quelque chose de rouge qui laisse passer la lumière.

# pane-description-2 = It turns the beam red over the reef, to warn ships off. The gale has left a long crack in it.
pane-description-2 = Elle rougit le faisceau au-dessus du récif, pour en écarter les navires. La tempête y a laissé une longue fêlure.

# gallery-description = An iron balcony, with a rail and a great deal of air. You can see the whole island, the reef, and the wreck. The lamp room is east.
gallery-description = Un balcon de fer, avec une rambarde et énormément d'air. On voit toute l'île, le récif et l'épave. La salle de la lanterne est à l'est.

# rail-description = You hold it tightly. It holds you back.
rail-description = Tu y tiens beaucoup. Elle te le rend bien.

# ferry-description = She is steering straight for the white light, and so for the reef.
ferry-description = Elle gouverne droit sur le feu blanc, et donc sur le récif.

# ferry-description-2 = A speck of masthead light, far out to the west. She is feeling her way, and waiting for a sign.
ferry-description-2 = Un feu de mât, gros comme une tête d'épingle, loin à l'ouest. Elle avance à tâtons, et attend un signe.

# Can also use $thing
# fuel-unfit = That does not run on paraffin.
fuel-unfit = Cela ne marche pas au pétrole.

# Can also use $thing
# fuel-already = The burner is full.
fuel-already = Le brûleur est plein.

# Can also use $thing
# fuel-dry = You have no paraffin.
fuel-dry = Tu n'as pas de pétrole.

# Can also use $thing
# fuel = You pour in the paraffin, to the last drop, and put the can aside. The wick darkens.
fuel = Tu verses le pétrole jusqu'à la dernière goutte, et tu mets le bidon de côté. La mèche s'assombrit.

# light-too-soon = It is lit. The trouble is the colour.
light-too-soon = Il est allumé. C'est la couleur qui ne va pas.

# light-too-soon-2 = The burner is dry. It needs filling with paraffin.
light-too-soon-2 = Le brûleur est à sec. Il faut le remplir de pétrole.

# light-too-soon-3 = Not until the lens is turning. A steady light means the harbour mouth, and she would steer straight at it.
light-too-soon-3 = Pas avant que la lentille tourne. Un feu fixe, c'est l'entrée du port, et la Kittiwake viendrait droit dessus.

# light-too-soon-4 = You have nothing to light it with. There should be matches in the store.
light-too-soon-4 = Tu n'as rien pour l'allumer. Il devrait y avoir des allumettes dans la réserve.

# light-the-lamp = The flame stands up, turns white, and is suddenly twenty miles long. Out in the west, a ship’s whistle whoops for joy.
#
#     Then the heat finds the crack in the red pane. It goes with a small clear note, and drops into the night. The beam that sweeps the reef is now white, for safe water, and the Kittiwake is turning towards it.
light-the-lamp = La flamme se dresse, blanchit, et mesure soudain vingt milles de long. Là-bas, à l'ouest, la sirène d'un navire pousse un cri de joie.

    Puis la chaleur trouve la fêlure de la vitre rouge, qui cède sur une petite note claire et tombe dans la nuit. Le faisceau qui balaie le récif est maintenant blanc, couleur des eaux saines, et la Kittiwake met le cap dessus.

# Can also use $thing
# keep-it-lit = She is too close in now to be left in the dark. She needs to see red.
keep-it-lit = Elle est trop près, maintenant, pour qu'on la laisse dans le noir. Il faut qu'elle voie du rouge.

# ferry-nears = The radio crackles. “White on the Teeth! You are showing white on the Teeth!” Through the roar of the burner, you gather that Osla wants that frame covered with something red.
ferry-nears = La radio grésille. « Du blanc sur les Dents ! Vous montrez du blanc sur les Dents ! » À travers le ronflement du brûleur, tu comprends qu'Osla veut qu'on couvre ce cadre avec quelque chose de rouge.

# ferry-nears-2 = You can hear the Kittiwake’s engine now.
ferry-nears-2 = On entend maintenant la machine de la Kittiwake.

# ferry-nears-3 = Over the water, thinly, comes the sound of children singing.
ferry-nears-3 = Sur l'eau arrive, tout grêle, un chant d'enfants.

# ferry-nears-4 = She is almost on the reef. The beam goes by, and the folder under your arm throws a red stain across the floor.
ferry-nears-4 = Elle est presque sur le récif. Le faisceau passe, et la pochette que tu as sous le bras jette une tache rouge sur le plancher.

# ferry-nears-5 = She is almost on the reef.
ferry-nears-5 = Elle est presque sur le récif.

# shipwreck = The sound is not loud. The singing stops.
#
#     Ilmar and the rowing boat make eleven trips, and by dawn every child is ashore, grey and silent in a blanket. But the Kittiwake was the only ferry, and by spring the six houses are shuttered for good. The Board commends you for the spoons.
shipwreck = Cela ne fait pas grand bruit. Le chant s'arrête.

    Ilmar et la barque font onze voyages, et à l'aube tous les enfants sont à terre, gris et muets dans leurs couvertures. Mais la Kittiwake était le seul ferry, et au printemps les six maisons ferment leurs volets pour de bon. Le Service te félicite pour les cuillères.

# Can also use $patch
# patch-early = The pane is cracked, but it is holding for now.
patch-early = La vitre est fêlée, mais elle tient, pour l'instant.

# Can also use $patch
# patch-bare = There is no spare glass. You will have to cover the frame with something else red.
patch-bare = Il n'y a pas de vitre de rechange. Il va falloir couvrir le cadre avec autre chose de rouge.

# Can also use $patch
# patch-unfit = It must be something red, that will let the light through.
patch-unfit = Il faut quelque chose de rouge, qui laisse passer la lumière.

# Can also use $patch
# patch = You shake the closure order out of the folder, and the wind has it at once. You slap the celluloid across the frame. The beam comes round, and the whole reef blazes red.
#
#     For a long breath, nothing. Then the masthead light checks, and swings, and the Kittiwake goes wide round the Teeth with her whistle going. You hold the folder there until your arms are dead and Magnie, far below, is ringing the jetty bell fit to crack it.
#
#     Your report is a short one. “Light essential. Order lost at sea. {$spoons_counted ->
#         [1] Spoons, three.
#        *[0] Spoons not counted; shall have to come again.
#     }”
patch = Tu secoues la pochette : l'ordre de fermeture en tombe, et le vent s'en saisit aussitôt. Tu plaques le celluloïd sur le cadre. Le faisceau revient, et tout le récif s'embrase de rouge.

    Le temps d'un long souffle, rien. Puis le feu de mât hésite, pivote, et la Kittiwake passe bien au large des Dents, à grands coups de sirène. Tu tiens la pochette jusqu'à ne plus sentir tes bras, jusqu'à ce que Magnie, tout en bas, sonne la cloche de la jetée à la fendre.

    Ton rapport est bref. « Feu indispensable. Ordre perdu en mer. {$spoons_counted ->
        [1] Cuillères, trois.
       *[0] Cuillères non comptées ; il faudra revenir.
    } »

## people.toml

# Can also use $way
# quiet-followers = {A($actor)} {-arrive}.
quiet-followers = {A($actor)} {-arriver}.

# helpers-know-their-place = {$actor} {-leave} that to the Board’s own officer.
helpers-know-their-place = {$actor} {-laisser} ce soin à l'agent du Service.

# Can also use $thing
# lamp-is-yours = {$actor} {-shake} his head. This one is yours to light.
lamp-is-yours = {$actor} {-secouer} la tête. Ce feu-là, c'est à toi de l'allumer.

# deaf-ears = “I might,” says Magnie, “if I’d had a piece.”
deaf-ears = « Je dis pas », fait Magnie, « si j'avais eu une dorée. »

# deaf-ears-2 = “I give the orders on this rock,” says Osla, “and I give them lying down.”
deaf-ears-2 = « Sur ce caillou, c'est moi qui donne les ordres », dit Osla, « et je les donne couchée. »

# deaf-ears-3 = Ilmar looks at you gravely. He would like to be told what the trouble is, first.
deaf-ears-3 = Ilmar te regarde gravement. Il aimerait d'abord qu'on lui dise ce qui ne va pas.

# deaf-ears-4 = The Minister answers to a higher authority.
deaf-ears-4 = Le Moine a fait vœu d'obéissance, mais pas à toi.

# come-alone = Say whom you want, as in “Magnie, come here”.
come-alone = Dis qui tu appelles, par exemple « Magnie, viens ici ».

# come = {$actor} {-come} to your side.
come = {$actor} te {-rejoindre}.

# come-2 = {$actor} cannot get to you.
come-2 = {NOM($actor)} ne {-pouvoir} pas te rejoindre.

# helpers-look = {$actor} {-have} nothing to report.
helpers-look = {NOM($actor)} ne {-avoir} rien à signaler.

# Can also use $person
# no-tagging-along = You are supposed to be in charge.
no-tagging-along = En principe, c'est toi qui commandes.

## osla.toml

# osla-appearance = Osla, the keeper, sits in the bed with one foot up and her arms folded.
osla-appearance = Osla, la gardienne, est assise dans le lit, un pied en l'air et les bras croisés.

# osla-description = Seventy or so, with eyes creased by looking a long way. Her ankle is splinted with a parallel ruler.
osla-description = Dans les soixante-dix ans, les yeux plissés d'avoir regardé loin. Une règle de navigation sert d'attelle à sa cheville.

# tower_key-description = As long as your hand, and warm from the quilt.
tower_key-description = Longue comme ta main, et encore tiède de l'édredon.

# osla_set-description = It reaches the pocket radio and the next lighthouse, but not the Kittiwake.
osla_set-description = Il porte jusqu'à la radio de poche et au phare voisin, mais pas jusqu'à la Kittiwake.

# radio-description = While you carry it, you can talk to Osla, or ask her about things, from anywhere.
radio-description = Tant que tu l'as sur toi, tu peux parler à Osla, ou l'interroger, de n'importe où.

# osla-welcomes = “You’ll be the Board,” says Osla. “Come to shut me, and now you want the tower key. Well, I’ll not talk business with cold feet. Fetch my pig and put it in the bed with me, and see that it’s hot.”
osla-welcomes = « C'est vous, le Service », dit Osla. « Ça vient pour me fermer, et maintenant ça veut la clé de la tour. Eh bien, je ne cause pas affaires les pieds froids. Allez me quérir mon moine, mettez-le au lit avec moi, et qu'il soit bien chaud. »

# Can also use $thing, $person
# osla-gets-pig = “There’s my pig.” It goes under the quilt, and her whole face comes undone by one notch.
#
#     “Now. You need paraffin, for your Board sent none. You need the clockwork wound, and that takes two besides yourself. Then a match. There’s Magnie, if you feed him, and a foreign man in the boathouse.” She gives you the tower key and a pocket radio. “Ask me about things. I’m not going anywhere.”
osla-gets-pig = « Le voilà, mon moine. » Il disparaît sous l'édredon, et tout le visage d'Osla se desserre d'un cran.

    « Bon. Il vous faut du pétrole, vu que votre Service n'en a point envoyé. Il faut remonter le mécanisme, et pour ça il en faut deux en plus de vous. Après, une allumette. Il y a Magnie, si vous le nourrissez, et un étranger dans le hangar. » Elle te donne la clé de la tour et une radio de poche. « Posez-moi des questions. Je ne bouge pas. »

# Can also use $thing, $person
# osla-cold-pig = “That’s my pig, right enough, but it’s stone cold. Is there not a kettle?”
osla-cold-pig = « C'est bien mon moine, dame oui, mais il est froid comme un galet. Il n'y a donc pas de bouilloire ? »

# osla-declines = “I know what it says. It’s a bonny colour, I’ll give it that.”
osla-declines = « Je sais ce que ça dit. La couleur est jolie, faut reconnaître. »

# osla-declines-2 = “That’s for Magnie. He’s hollow.”
osla-declines-2 = « C'est pour Magnie. Il est creux. »

# osla-declines-3 = “Two gallons! Up the tower with it.”
osla-declines-3 = « Dix litres ! Montez-moi ça là-haut. »

# osla-declines-4 = “That’s not my pig.”
osla-declines-4 = « Ce n'est point mon moine. »

# osla-declines-5 = “Very nice. Is the lamp lit?”
osla-declines-5 = « Très joli. Et la lampe, elle est allumée ? »

# key-after-pig = “Pig first.”
key-after-pig = « Le moine d'abord. »

# Can also use $person
# osla-greeted = “My pig,” says Osla. “Hot. In the bed. It’s not a hard sentence.”
osla-greeted = « Mon moine », dit Osla. « Chaud. Dans le lit. Ce n'est pourtant pas du latin. »

# Can also use $person
# osla-greeted-2 = “Something red, over that frame! What’s that you’ve been carrying about all night?”
osla-greeted-2 = « Du rouge, sur ce cadre ! Qu'est-ce que vous trimballez depuis le début de la soirée ? »

# Can also use $person
# osla-greeted-3 = “Get Magnie on your side. He’ll do anything for a piece.”
osla-greeted-3 = « Mettez Magnie de votre côté. Il ferait n'importe quoi pour une dorée. »

# Can also use $person
# osla-greeted-4 = “You’ll need the foreign man. Find some way to talk to him.”
osla-greeted-4 = « Il va vous falloir l'étranger. Trouvez moyen de lui causer. »

# Can also use $person
# osla-greeted-5 = “Paraffin. Whatever comes off a wreck ends up in the cave, and there’s a boat.”
osla-greeted-5 = « Le pétrole. Tout ce qui tombe d'une épave finit dans la grotte, et il y a une barque. »

# Can also use $person
# osla-greeted-6 = “The clockwork. Boy in the pit, man in the watch room, and one shout for both.”
osla-greeted-6 = « Le mécanisme. Le petit dans la fosse, le grand dans la chambre de veille, et un seul cri pour les deux. »

# Can also use $person
# osla-greeted-7 = “Fill the burner and light it. What are you talking to me for?”
osla-greeted-7 = « Remplissez le brûleur et allumez-le. Qu'est-ce que vous avez à me causer ? »

# osla-topics = “Not the Minister! In my bed? Is that how they live in town? My pig, with the stopper.”
osla-topics = « Pas le cochon ! Dans mon lit ? C'est comme ça qu'on vit, à la ville ? Mon moine, celui qui a un bouchon. »

# osla-topics-2 = “Aye, my pig. It’s in the scullery, and the kettle’s on the range.”
osla-topics-2 = « Dame oui, mon moine. Il est dans la souillarde, et la bouilloire est sur le fourneau. »

# osla-topics-3 = “The Minister? He’ll shift for a neep, and not for the Last Trump.”
osla-topics-3 = « Le cochon ? Il bougera pour un naviau, et pas pour la trompette du Jugement. »

# osla-topics-4 = “Pig first.”
osla-topics-4 = « Le moine d'abord. »

# osla-topics-5 = “A piece is bread with jam on it. What else would it be? The jam’s in the press.”
osla-topics-5 = « Une dorée, c'est du pain avec de la confiture dessus. Que voulez-vous que ce soit ? La confiture est dans la presse. »

# osla-topics-6 = “The press. The tall thing with the door on it.”
osla-topics-6 = « La presse. La grande chose avec une porte. »

# osla-topics-7 = “My sister’s grandson. He goes round and round the island like a dog in a basket. He’ll work for a piece.”
osla-topics-7 = « Le petit-fils de ma sœur. Il tourne sur l'île comme un chien dans son panier. Il travaillera pour une dorée. »

# osla-topics-8 = “He wouldn’t leave with the rest. He’s lost a box, I think. He keeps looking at the strand.”
osla-topics-8 = « Il n'a point voulu partir avec les autres. Il a perdu un coffre, je crois. Il regarde tout le temps la grève. »

# osla-topics-9 = “Fourteen bairns, and her wireless broken since June. She’ll steer by the light, or by guess.”
osla-topics-9 = « Quatorze quenailles, et sa radio en panne depuis juin. Elle gouvernera au feu, ou au petit bonheur. »

# osla-topics-10 = “I burned the last of it at three this morning. Yon wreck had cans on deck. They’ll be in the cave by now.”
osla-topics-10 = « J'ai brûlé la dernière goutte à trois heures ce matin. Cette épave-là avait des bidons sur le pont. Ils sont dans la grotte, à c't'heure. »

# osla-topics-11 = “There’s an inner room. The smugglers found it every time, and they never dared show a light.”
osla-topics-11 = « Il y a une salle au fond. Les contrebandiers la trouvaient à tous les coups, et jamais ils n'auraient osé montrer une lumière. »

# osla-topics-12 = “One pulls in the pit, one in the watch room, both at once. I tried being both. Hence the ankle.”
osla-topics-12 = « Un qui tire dans la fosse, un dans la chambre de veille, les deux à la fois. J'ai essayé d'être les deux. D'où la cheville. »

# osla-topics-13 = “Red over the Teeth, white over the channel. I asked for a spare pane in the spring.”
osla-topics-13 = « Rouge sur les Dents, blanc sur le chenal. J'ai demandé une vitre de rechange au printemps. »

# osla-topics-14 = “Paraffin in the burner, the clockwork wound, and a match. Forty-one years, and never dark till last night.”
osla-topics-14 = « Du pétrole dans le brûleur, le mécanisme remonté, et une allumette. Quarante et un ans, et jamais éteint avant cette nuit. »

# osla-topics-15 = “It takes two to launch her, and you’re not one of them.”
osla-topics-15 = « Il en faut deux pour la mettre à l'eau, et vous n'êtes ni l'un ni l'autre. »

# osla-topics-16 = “In the store, behind the Minister.”
osla-topics-16 = « Dans la réserve, derrière le cochon. »

# osla-topics-17 = “In the kirkyard, where it was last wanted.”
osla-topics-17 = « Au cimetière, là où elle a servi en dernier. »

# osla-topics-18 = She is quiet for a moment. “They all got off. I watched them, with my lamp dark.”
osla-topics-18 = Elle se tait un moment. « Ils s'en sont tous tirés. Je les ai regardés faire, avec ma lampe éteinte. »

# osla-topics-19 = “Surplus to requirements. Well. The spoons are in the press, when you’ve a minute.”
osla-topics-19 = « Ne répondant plus à aucun besoin. Bon. Les cuillères sont dans la presse, quand vous aurez une minute. »

# osla-topics-20 = “I was born in this bed, and I’m not fond of being back.”
osla-topics-20 = « Je suis née dans ce lit, et ça ne me plaît guère d'y être revenue. »

# osla-topics-21 = “Six houses. It would be none, without the ferry.”
osla-topics-21 = « Six maisons. Sans le ferry, ce serait zéro. »

# osla-topics-22 = “That’ll not light the lamp.”
osla-topics-22 = « Ce n'est pas ça qui allumera la lampe. »

# osla-topics-23 = “Ask me in the morning.”
osla-topics-23 = « Vous me demanderez ça demain. »

## magnie.toml

# magnie-appearance = Magnie stands by, with jam on him.
magnie-appearance = Magnie se tient prêt, de la confiture jusqu'aux oreilles.

# magnie-appearance-2 = A boy called Magnie, according to his jersey, is kicking a stone about.
magnie-appearance-2 = Un garçon qui s'appelle Magnie, à en croire son chandail, donne des coups de pied dans un caillou.

# magnie-description = Nine years old and narrow as an eel, in a jersey with his name knitted in. He looks hungry.
magnie-description = Neuf ans, épais comme une anguille, dans un chandail où son nom est tricoté. Il a l'air d'avoir faim.

# magnie-fed = “Now that’s a piece,” says Magnie, and it is gone. He wipes his hands on his name. “Right. My sister’s on that boat. What do we do?”
magnie-fed = « Ça, c'est une dorée », dit Magnie, et il n'y en a plus. Il s'essuie les mains sur son nom. « Bon. Y a ma sœur sur ce bateau. Qu'est-ce qu'on fait ? »

# orders-explained = (Magnie will follow you now, and take orders: “Magnie, go north”, “Magnie, stay”, “Magnie, follow me”.)
orders-explained = (Désormais, Magnie te suit et t'obéit : « Magnie, va au nord », « Magnie, reste ici », « Magnie, suis-moi ».)

# magnie-unimpressed = He looks at the knight, and then at you, with pity. “A piece. To eat.”
magnie-unimpressed = Il regarde le cavalier, puis il te regarde, avec pitié. « Une dorée. Qui se mange. »

# magnie-unimpressed-2 = “That’s only bread. It’s not a piece till there’s jam on it.”
magnie-unimpressed-2 = « Ça, c'est que du pain. C'est pas une dorée tant qu'y a pas de confiture dessus. »

# magnie-unimpressed-3 = He is tempted. “It has to be on bread, or it’s stealing.”
magnie-unimpressed-3 = Il est tenté. « Faut que ce soit sur du pain, sinon c'est du vol. »

# magnie-unimpressed-4 = “That’s for pigs.”
magnie-unimpressed-4 = « C'est pour les cochons. »

# magnie-unimpressed-5 = “That’s Osla’s pig. She’ll want it hot.”
magnie-unimpressed-5 = « C'est le moine à Osla. Elle va le vouloir chaud. »

# magnie-unimpressed-6 = “That’s not a piece.”
magnie-unimpressed-6 = « C'est pas une dorée, ça. »

# Can also use $person
# magnie-greeted = “Are you the Board? I could help you. I know everything here. But I’d need a piece first.”
magnie-greeted = « C'est vous, le Service ? Je pourrais vous aider. Je connais tout, ici. Mais il me faudrait une dorée d'abord. »

# Can also use $person
# magnie-greeted-2 = “There’s a spider down here with a face!”
magnie-greeted-2 = « Y a une araignée ici qu'a une figure ! »

# Can also use $person
# magnie-greeted-3 = “Ready,” says Magnie. “Tell me what to do.”
magnie-greeted-3 = « Paré », dit Magnie. « Dites-moi quoi faire. »

# magnie-topics = “A piece of what? Just a piece. Osla makes them, only she’s in bed. She keeps the sticky part in the press.”
magnie-topics = « Une quoi dorée ? Ben, une dorée. C'est Osla qui les fait, seulement elle est au lit. Elle range ce qui colle dans la presse. »

# magnie-topics-2 = “Rhubarb’s best.”
magnie-topics-2 = « La meilleure, c'est la rhubarbe. »

# magnie-topics-3 = He has to sit down. “You never tried to lift the Minister! Her pig’s the stone one, in the scullery. For her feet.”
magnie-topics-3 = Il est obligé de s'asseoir. « Vous avez pas essayé de porter le cochon ! Son moine, c'est celui en grès, dans la souillarde. Pour ses pieds. »

# magnie-topics-4 = “The Minister’ll do anything for a neep. They’re in the kailyard, but you need the spade.”
magnie-topics-4 = « Le Moine, il ferait n'importe quoi pour un naviau. Y en a dans le courtil, mais faut la bêche. »

# magnie-topics-5 = “In the kitchen. With the door. Do you not have them in town?”
magnie-topics-5 = « Dans la cuisine. Avec la porte. Vous en avez pas, à la ville ? »

# magnie-topics-6 = “Kirkyard.”
magnie-topics-6 = « Cimetière. »

# magnie-topics-7 = “She’s in the cottage, up by the light. She’s not as cross as she sounds. Nearly, though.”
magnie-topics-7 = « Elle est dans sa maison, là-haut, près du phare. Elle est pas aussi méchante qu'elle en a l'air. Mais presque. »

# magnie-topics-8 = “The foreign man was digging on the strand with his hands. Then he went and sat in the boathouse.”
magnie-topics-8 = « L'étranger, il creusait sur la grève avec ses mains. Après, il est allé s'asseoir dans le hangar. »

# magnie-topics-9 = “My sister’s on it. I don’t miss her.” He looks out to sea again.
magnie-topics-9 = « Y a ma sœur dessus. Elle me manque pas. » Il regarde encore la mer.

# magnie-topics-10 = “The Gloup smells of paraffin today. That’s over the cave. You’d need the boat.”
magnie-topics-10 = « Le Gloup sent le pétrole, aujourd'hui. C'est au-dessus de la grotte. Faudrait la barque. »

# magnie-topics-11 = “Me and a big man could launch her, if you told us both together.”
magnie-topics-11 = « Moi et un costaud, on pourrait la mettre à l'eau, si vous nous le disiez aux deux ensemble. »

# magnie-topics-12 = “I can get down the pit, where the brake is. I’m not allowed. I’d need the torch.”
magnie-topics-12 = « Je peux descendre dans la fosse, là où y a le frein. J'ai pas le droit. Il me faudrait la torche. »

# magnie-topics-13 = “In the store. I’m not allowed those either.”
magnie-topics-13 = « Dans la réserve. Ça non plus, j'ai pas le droit. »

# magnie-topics-14 = “I slept through it,” he says bitterly.
magnie-topics-14 = « Je dormais », dit-il avec amertume.

# magnie-topics-15 = “I’m going to be keeper next.”
magnie-topics-15 = « Le prochain gardien, c'est moi. »

# magnie-topics-16 = “Osla says you’ve a heart like a rubber stamp. Can I see it?”
magnie-topics-16 = « Osla dit que vous avez un tampon à la place du cœur. Je peux le voir ? »

# magnie-topics-17 = “Dunno,” says Magnie.
magnie-topics-17 = « Sais pas », dit Magnie.

# magnie-topics-18 = “We’ve not done that at school.”
magnie-topics-18 = « On l'a pas encore fait, à l'école. »

## ilmar.toml

# ilmar-appearance = Ilmar waits, with his sleeves rolled.
ilmar-appearance = Ilmar attend, les manches retroussées.

# ilmar-appearance-2 = Ilmar sits humming in a blanket.
ilmar-appearance-2 = Ilmar fredonne, assis dans une couverture.

# ilmar-description = The Anneke’s engineer, with a cap, and forearms like bollards. The tune is one that your grandmother hummed.
ilmar-description = Le mécanicien de l'Anneke, avec une casquette et des avant-bras comme des bittes d'amarrage. Cet air, ta grand-mère le fredonnait.

# cap-description = A tulip, in chain stitch, by a beginner.
cap-description = Une tulipe au point de chaînette, ouvrage de débutante.

# study-primer = It is meant for Sarvan seamen abroad, but works quite well backwards. As you turn the damp pages your grandmother’s kitchen comes back, word by word, with the smell of caraway. You might follow half of what {$ilmar} says, now.
study-primer = Il est destiné aux marins sarvois en escale, mais fonctionne assez bien à l'envers. Au fil des pages humides, la cuisine de ta grand-mère te revient, mot à mot, avec son odeur de carvi. Tu pourrais maintenant comprendre la moitié de ce que dit {$ilmar}.

# Can also use $thing
# reread-primer = You have had all that it can give. The last pages are pulp; the rest must come from {$ilmar}.
reread-primer = Il t'a donné tout ce qu'il avait. Les dernières pages sont en bouillie ; le reste, il faudra l'apprendre de {$ilmar}.

# Can also use $word
# look_up = It is in no book. But your grandmother used to say it, last thing at night, with her hand on the switch.
look_up = Ce n'est dans aucun livre. Mais ta grand-mère le disait, le soir, en tout dernier, la main sur l'interrupteur.

# Can also use $word
# look_up-2 = You had better read the phrase book from the beginning.
look_up-2 = Tu ferais mieux de lire le manuel depuis le début.

# Can also use $word
# look_up-3 = You find nothing. It would be quicker to ask somebody.
look_up-3 = Tu ne trouves rien. Il serait plus rapide de demander à quelqu'un.

# Can also use $thing
# sammo-unknown = If only you knew what it meant. You could ask, or look it up.
sammo-unknown = Si seulement tu savais ce que cela veut dire. Tu pourrais le demander, ou essayer de le traduire.

# Can also use $thing
# sammo-aimless = You would have to say what to put out.
sammo-aimless = Il faudrait dire quoi éteindre.

# ilmar-gets-photograph = “My daughter. She hates that hat.” He dries it on his blanket for a long time, and puts it inside his cap.
ilmar-gets-photograph = « Ma fille. Elle déteste ce chapeau. » Il sèche longuement la photo sur sa couverture, et la glisse dans sa casquette.

# Can also use $thing
# lesson-known = You have that word already. He looks round for something new.
lesson-known = Tu as déjà ce mot-là. Il cherche des yeux quelque chose de nouveau.

# lesson = He names {$thing}, and you say it back until he stops wincing. He holds up two fingers: two more.
lesson = Il nomme {$thing}, et tu répètes jusqu'à ce qu'il cesse de grimacer. Il lève deux doigts : encore deux.

# lesson-2 = He names {$thing}, and tells you a short story about it. You laugh in nearly the right place. One more.
lesson-2 = Il nomme {$thing}, et te raconte une petite histoire à ce propos. Tu ris presque au bon endroit. Plus qu'un mot.

# lesson-3 = He names {$thing}, and you answer with a whole sentence that you did not know you had.
lesson-3 = Il nomme {$thing}, et tu réponds par une phrase entière, que tu ne te connaissais pas.

# enlist = You tell him, in the grammar of a child of five: dark lamp, no oil, boat full of children.
#
#     He is on his feet before you have finished. “Children, on those rocks? No. We had oil on deck, and I saw the tide take it into the cave. So first this boat, and for that I need one more to push. I go where you go. Only say what to do.”
enlist = Tu lui expliques, avec la grammaire d'un enfant de cinq ans : lampe noire, pas pétrole, bateau plein d'enfants.

    Il est debout avant que tu aies fini. « Des enfants, sur ces rochers ? Non. Nous avions du pétrole sur le pont, et j'ai vu le courant l'emporter dans la grotte. Donc d'abord cette barque, et pour cela il me faut quelqu'un d'autre qui pousse. Je vais où tu vas. Dis seulement quoi faire. »

## sarvan.toml

# Can also use $person
# ilmar-greeted = It is Sarvan, your grandmother’s language. “Good evening. My box is under the sand, and in the box is a book for talking.”
ilmar-greeted = C'est du sarvois, la langue de ta grand-mère. « Bonsoir. Mon coffre est sous le sable, et dans le coffre il y a un livre pour parler. »

# Can also use $person
# ilmar-greeted-2 = “So you found my box! But a book is only bones. Show me three things, and I give you their names.”
ilmar-greeted-2 = « Alors tu as trouvé mon coffre ! Mais un livre, ce ne sont que les os. Montre-moi trois choses, et je te donne leurs noms. »

# Can also use $person
# ilmar-greeted-3 = “Into the cave with the torch, then sammo the torch, then follow the green.”
ilmar-greeted-3 = « Dans la grotte avec la torche, puis sammo la torche, puis suis le vert. »

# Can also use $person
# ilmar-greeted-4 = “Say what to do, and I do it.”
ilmar-greeted-4 = « Dis quoi faire, et je le fais. »

# ilmar-topics = He licks his finger and thumb, and pinches out an invisible candle.
ilmar-topics = Il se mouille le pouce et l'index, et pince la mèche d'une bougie invisible.

# ilmar-topics-2 = “Forty cans on deck. The tide took them into the cave, and one at least will be whole.”
ilmar-topics-2 = « Quarante bidons sur le pont. Le courant les a emportés dans la grotte, et un au moins sera entier. »

# ilmar-topics-3 = “Sammo the torch, and follow the green. At home we call it the herring’s candle.”
ilmar-topics-3 = « Sammo la torche, et suis le vert. Chez nous, on appelle cela la chandelle du hareng. »

# ilmar-topics-4 = “The boy and I together can push her. Say it to us both.”
ilmar-topics-4 = « Le garçon et moi, ensemble, nous pouvons la pousser. Dis-le à nous deux. »

# ilmar-topics-5 = “Put me by the heavy rope, and someone small by the brake. Then say pull, to both.”
ilmar-topics-5 = « Mets-moi à la grosse corde, et quelqu'un de petit au frein. Puis dis de tirer, aux deux. »

# ilmar-topics-6 = “My Liisi made the tulips. She goes to school by a boat also.”
ilmar-topics-6 = « C'est ma Liisi qui a fait les tulipes. Elle aussi va à l'école en bateau. »

# ilmar-topics-7 = “She must not go where mine went.”
ilmar-topics-7 = « Il ne faut pas que ce bateau aille où est allé le mien. »

# ilmar-topics-8 = “Nineteen years I kept that engine dry. We looked for your light, and there was only night.”
ilmar-topics-8 = « Dix-neuf ans, j'ai gardé cette machine au sec. Nous avons cherché votre feu, et il n'y avait que la nuit. »

# ilmar-topics-9 = “Your grandmother was from the north. You say everything as if it were bad news.”
ilmar-topics-9 = « Ta grand-mère était du Nord. Tu dis tout comme si c'était une mauvaise nouvelle. »

# ilmar-topics-10 = “He brought me an onion. One of my own, but it was kind.”
ilmar-topics-10 = « Il m'a apporté un oignon. Un des miens, mais c'était gentil. »

# ilmar-topics-11 = “She shouted us ashore from the cliff, on one leg. I would sail with her.”
ilmar-topics-11 = « Elle nous a guidés à la voix depuis la falaise, sur une jambe. Je naviguerais avec elle. »

# ilmar-topics-12 = He turns it over, and shrugs. “Ask me about engines.”
ilmar-topics-12 = Il retourne la question, et hausse les épaules. « Parle-moi plutôt de machines. »

# ilmar-mimes = He points west to the strand, mimes digging, and opens his hands like a book.
ilmar-mimes = Il montre la grève, à l'ouest, fait mine de creuser, et ouvre les mains comme un livre.

# ilmar-mimes-2 = He opens his hands like a book, and runs a finger along the lines for you to read.
ilmar-mimes-2 = Il ouvre les mains comme un livre, et suit les lignes du doigt pour t'inviter à lire.

# ilmar-mimes-3 = He points at the things that you carry, and then at his eyes: he wants to be shown them.
ilmar-mimes-3 = Il désigne ce que tu portes, puis ses yeux : il veut que tu lui montres des objets.

# ilmar-gives-his-name = Then he remembers his manners, thumps his chest, and gives you his name: Ilmar.
ilmar-gives-his-name = Puis il se rappelle les bonnes manières, se frappe la poitrine, et te donne son nom : Ilmar.

# Can also use $thing
# ilmar-is-proud = “There! You talk like somebody’s grandmother, but you talk. Now tell me what the trouble is.”
ilmar-is-proud = « Voilà ! Tu parles comme une grand-mère, mais tu parles. Maintenant, dis-moi ce qui ne va pas. »

## hints.toml

# help = Say what to do in plain words: “look”, “examine the bell”, “take the spade and go east”. For short there are “l”, “x”, “i” for what you carry, “z” to wait, and “n”, “e”, “u” and the like. “Go to” leads back to any place that you have seen.
#
#     People matter here: “talk to Magnie”, “ask Osla about the light”, “show the folder to Osla”. Once they are willing, you can give orders to one or to several: “Magnie and the sailor, go up”.
#
#     “Hint” gives a nudge, and a second “hint” a shove. There are also “score”, “undo”, “again”, “save”, “restore”, “restart” and “quit”. Nothing that you do can spoil the game, and there is no hurry until the lamp is lit.
help = Dis ce qu'il faut faire avec des mots simples, à l'impératif ou à l'infinitif : « regarde », « examine la cloche », « prends la bêche et va à l'est ». En abrégé, il y a « r », « x », « i » pour ce que tu portes, « z » pour attendre, ainsi que « n », « e », « h » (haut), etc. « Va à » ramène à tout lieu déjà visité.

    Ici, les gens comptent : « parle à Magnie », « interroge Osla sur le phare », « montre la pochette à Osla ». Une fois qu'ils le veulent bien, tu peux donner des ordres à l'un d'eux ou à plusieurs : « Magnie et le marin, montez ».

    « Indice » donne un coup de pouce, et un second « indice » un coup de coude. Il y a aussi « score », « annuler », « encore », « sauvegarder », « charger », « recommencer » et « quitter ». Rien de ce que tu fais ne peut gâcher la partie, et rien ne presse tant que la lampe n'est pas allumée.

# hint = In the lamp room, cover the frame with the folder.
hint = Dans la salle de la lanterne, couvre le cadre avec la pochette.

# hint-2 = You have been carrying something red and clear since you landed.
hint-2 = Depuis ton arrivée, tu promènes quelque chose de rouge et de transparent.

# hint-3 = Start with the keeper. Her cottage is north of the green, on the west side of the yard.
hint-3 = Commence par la gardienne. Sa maison est au nord de la place, du côté ouest de la cour.

# hint-4 = Take the stoneware bottle from the scullery, fill it from the kettle, and give it to Osla.
hint-4 = Prends la bouteille en grès dans la souillarde, remplis-la avec la bouilloire, et donne-la à Osla.

# hint-5 = What else might be called a pig, and warm a bed? Look round the cottage, or ask Magnie. (“Hint” again says more.)
hint-5 = Qu'est-ce qui pourrait encore s'appeler un moine, et réchauffer un lit ? Fais le tour de la maison, ou interroge Magnie. (Un second « indice » en dit plus.)

# hint-6 = Give the sandwich to Magnie. Carry it about, and he will find you.
hint-6 = Donne la tartine à Magnie. Garde-la sur toi, et il te trouvera.

# hint-7 = Open the kitchen cupboard, and spread the jam on the bread.
hint-7 = Ouvre l'armoire de la cuisine, et étale la confiture sur le pain.

# hint-8 = Magnie will help if he gets a piece. Osla knows what he means.
hint-8 = Magnie t'aidera s'il a sa dorée. Osla sait ce qu'il entend par là.

# hint-9 = Take the spade from the kirkyard, dig the turnips in the kailyard, and give the turnip to the pig.
hint-9 = Prends la bêche au cimetière, déterre les navets dans le courtil, et donne le navet au cochon.

# hint-10 = You need what is in the store. What would a pig get up for?
hint-10 = Il te faut ce qu'il y a dans la réserve. Qu'est-ce qui ferait lever un cochon ?

# hint-11 = Dig the sand on the strand, with the spade.
hint-11 = Sur la grève, creuse le sable avec la bêche.

# hint-12 = Talk to the man in the boathouse, and watch his hands.
hint-12 = Parle à l'homme du hangar, et regarde ses mains.

# hint-13 = Open the sea chest on the strand, and read the book.
hint-13 = Sur la grève, ouvre le coffre, et lis le manuel.

# hint-14 = Show three different things to {$ilmar}. Any will do.
hint-14 = Montre trois objets différents à {$ilmar}. N'importe lesquels.

# hint-15 = Talk to {$ilmar} again. He is offering a lesson.
hint-15 = Retourne parler à {$ilmar}. Il te propose une leçon.

# hint-16 = Tell Ilmar about the ferry.
hint-16 = Parle du ferry à Ilmar.

# hint-17 = Bring both helpers to the boathouse, and say “Magnie and Ilmar, push the boat”.
hint-17 = Amène tes deux aides au hangar, et dis : « Magnie et Ilmar, poussez la barque ».

# hint-18 = The paraffin is in the cave, and the boat takes two to launch.
hint-18 = Le pétrole est dans la grotte, et il faut être deux pour mettre la barque à l'eau.

# hint-19 = With the torch from the store switched on, row south and east. In the cave, switch it off.
hint-19 = Allume la torche de la réserve, puis rame au sud et à l'est. Dans la grotte, éteins-la.

# hint-20 = Row to the cave with a light. Then what did Ilmar mean by “sammo”? You could ask him, or look it up.
hint-20 = Rame jusqu'à la grotte avec de la lumière. Ensuite, que voulait dire Ilmar par « sammo » ? Tu pourrais le lui demander, ou essayer de le traduire.

# hint-21 = Go northeast from the sea cave, switch on the torch, and take the can.
hint-21 = Depuis la grotte, va au nord-est, allume la torche, et prends le bidon.

# hint-22 = At the foot of the tower, give Magnie the lit torch and say “Magnie, go down”. Take Ilmar up to the watch room, and say “Magnie and Ilmar, pull the rope”.
hint-22 = Au pied de la tour, donne la torche allumée à Magnie et dis : « Magnie, descends ». Emmène Ilmar dans la chambre de veille, et dis : « Magnie et Ilmar, tirez la corde ».

# hint-23 = The card in the tower’s watch room says how to wind the clockwork. Who is small, who is strong, and who will need a light?
hint-23 = Dans la tour, la consigne de la chambre de veille explique comment remonter le mécanisme. Qui est petit, qui est fort, et qui aura besoin de lumière ?

# hint-24 = Take the paraffin up to the lamp room, and fill the burner.
hint-24 = Monte le pétrole dans la salle de la lanterne, et remplis le brûleur.

# hint-25 = Light the burner, with the matches from the store.
hint-25 = Allume le brûleur, avec les allumettes de la réserve.

## teamwork.toml

# heave = {$actor} {-heave} at {$thing}.
heave = {$actor} {-se} {VERB("escrimer")} sur {$thing}.

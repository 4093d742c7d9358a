### Model-written, and not reviewed by native speakers.

## world.toml

# title = A Light for the Kittiwake
title = Una luz para el Kittiwake

# intro = The Lights Board has sent you to Orrin Holm to count the spoons and close the lighthouse. It should not take long. The light went out by itself last night, and a freighter is on the rocks to prove it.
#
#     “Keeper’s broke her ankle,” says the man who lands you. “And the Kittiwake’s due tonight, with all the bairns home from school, and no way to turn her back. Somebody ought to get that lamp lit.”
#
#     He looks round the empty jetty, and then for some time at you. Then he starts his engine.
#
#     (Type “help” to learn how to play, and “hint” whenever you want a nudge.)
intro = La Junta de Faros te envía a Orrin Holm a contar las cucharas y cerrar el faro. No debería llevarte mucho. La luz se apagó sola anoche, y hay un carguero en las rocas que da fe de ello.

    «La farera se rompió un tobillo», dice el barquero que te deja en tierra. «Y esta noche llega el Kittiwake, con todos los guajes que vuelven de la escuela, y no hay modo de avisarlo. Alguien tendría que encender esa lámpara».

    Pasea la mirada por el muelle desierto, y luego la deja un buen rato en ti. Después arranca el motor.

    (Escribe «ayuda» para aprender a jugar, y «pista» cuando quieras un empujoncito).

# not-followed = {$actor} {-listen} hard, and {-shrug}. You know too little of the language to give orders.
not-followed = {$actor} {-escuchar} con mucha atención y {-se} {-encoger} de hombros. Sabes demasiado poco de su idioma para dar órdenes.

# won = You have brought the Kittiwake home, with {$score} points out of 100, in {$turns} turns.
won = Has traído a puerto el Kittiwake, con {$score} puntos de 100, en {$turns} turnos.

# Can also use $turns
# lost = The Kittiwake is lost. You scored {$score} points out of 100. “Undo” will turn back the clock.
lost = El Kittiwake se ha perdido. Has conseguido {$score} puntos de 100. Con «deshacer» puedes volver atrás.

# score-out-of = You have {$score} points out of 100.
score-out-of = Llevas {$score} puntos de 100.

# player-description = An Assistant Inspector of Lights, second class, who has never so far seen one lit.
player-description = Auxiliar de segunda de la Inspección de Faros. Hasta la fecha no has visto ninguno encendido.

# coat-description = It was sold to you as showerproof.
coat-description = Te lo vendieron como impermeable.

# folder-description = Board issue: a big stiff sleeve of clear red celluloid. Through it you can read the closure order, which looks as though it were on fire.
folder-description = Material de la Junta: una funda grande y rígida de celuloide rojo transparente. A través de ella se lee la orden de cierre, que parece estar ardiendo.

# closure-description = “The light at Orrin Holm, being surplus to requirements, shall be discontinued. The officer will recover: lens, one; kettle, one; spoons, three.” It wants only your signature.
closure-description = «No siendo ya de utilidad para el servicio, queda suprimido el faro de Orrin Holm. El funcionario retirará: lente, una; hervidor, uno; cucharas, tres». Solo falta tu firma.

# notes-description = Left to you by the last inspector, who retired early. “The islanders appear to speak our language. Do not be taken in. A BAIRN is a child, and a NEEP is a turnip. A PRESS is a cupboard. If you are asked for a thing and the request seems mad, it is some other thing. Ask one of them what the other meant.”
notes-description = Te lo dejó el último inspector, que se jubiló antes de tiempo. «Los isleños aparentan hablar nuestro idioma. No se fíe. Un GUAJE es un niño, un NABU es un nabo y un CHINERO es un armario. Un GOCHO suele ser un cerdo. Si le piden una cosa y la petición parece un disparate, es que se trata de otra cosa. Pregúntele a uno qué quiso decir el otro».

# keep-papers = You signed for that folder. It would take an emergency to part you from it.
keep-papers = Firmaste un recibo por esa carpeta. Haría falta una emergencia para separarte de ella.

# sign-nothing = That can wait until the ferry is in.
sign-nothing = Eso puede esperar a que atraque el transbordador.

# Can also use $thing
# count-spoons = Three. That is half your errand done.
count-spoons = Tres. Ya has cumplido la mitad de tu misión.

# sea-description = Slate grey, and breathing slowly, like something asleep.
sea-description = Gris pizarra. Respira despacio, como algo que duerme.

# sky-description = A northern dusk, in no hurry. There is a long yellow crack of day left in the west.
sky-description = Un atardecer del norte, sin ninguna prisa. Al oeste queda una larga rendija amarilla de día.

# sky-description-2 = The yellow has gone out of the west, and the first star is showing.
sky-description-2 = Al oeste se ha ido el amarillo, y asoma la primera estrella.

# sky-description-3 = Night, and no moon.
sky-description-3 = Noche, y sin luna.

# island-description = Half a mile of grass, with a lighthouse to hold it down. It is something that you could be fond of.
island-description = Media milla de hierba, con un faro encima para que no se vuele. Se le podría tomar cariño.

# lighthouse-description = Ninety feet of whitewash, with a dark glass head. It looks as if it is holding its breath.
lighthouse-description = Treinta metros de cal, con una cabeza de cristal a oscuras. Parece estar conteniendo el aliento.

# reef-description = They call it the Teeth. It runs half a mile out to the west, mostly just under the water.
reef-description = Lo llaman los Dientes. Se alarga media milla hacia el oeste, casi todo a flor de agua.

# wreck-description = The Anneke, of Sarva, with her bows in the air. Your grandmother came from Sarva. She left you a clock and about forty words.
wreck-description = El Anneke, de Sarva, con la proa al aire. Tu abuela era de Sarva. Te dejó un reloj y unas cuarenta palabras.

## shore.toml

# jetty-description = A thumb of wet stone stuck out into the sea. A track climbs north towards the lighthouse. There is a boathouse to the east, and to the west a strand, with the wreck lying off it on the reef.
jetty-description = Un pulgar de piedra mojada metido en el mar. Un camino sube al norte, hacia el faro. Al este hay un cobertizo, y al oeste una playa; frente a ella, en el arrecife, está el barco naufragado.

# track-description = Two ruts, worn in the stone by a hundred years of paraffin going up the hill.
track-description = Dos roderas, labradas en la piedra por cien años de queroseno cuesta arriba.

# boathouse_outside-description = A tarred shed, east of here. Somebody inside is humming.
boathouse_outside-description = Un cobertizo alquitranado, al este de aquí. Dentro tararea alguien.

# boatman-description = He is a dot already, and not a sorry one.
boatman-description = Ya no es más que un punto, y no se le ve arrepentido.

# bell-appearance = A brass bell hangs from a post.
bell-appearance = De un poste cuelga una campana de latón.

# bell-description = It is rung when the ferry is safely in, and at no other time.
bell-description = Se toca cuando el transbordador ha llegado a salvo, y en ninguna otra ocasión.

# Can also use $thing
# ring-bell = That is for when the ferry is in. Earn it.
ring-bell = Eso es para cuando llegue el transbordador. Gánatelo.

# strand-description = A curve of white sand, strewn with wreckage and somewhat dug. The jetty is east, and the dunes rise north to the kirkyard.
strand-description = Una curva de arena blanca, sembrada de restos y algo excavada. El muelle queda al este, y las dunas suben al norte hasta el camposanto.

# strand-description-2 = A curve of white sand, strewn with wreckage. Last night’s gale has heaped a long, oddly square drift against the dunes. The jetty is east, and the kirkyard north.
strand-description-2 = Una curva de arena blanca, sembrada de restos. El temporal de anoche ha dejado contra las dunas un montón largo y extrañamente cuadrado. El muelle queda al este, y el camposanto al norte.

# sand-description = There is a chest-shaped hole in it.
sand-description = Tiene un agujero en forma de baúl.

# sand-description-2 = Sand does not have corners as a rule. It is packed hard, and would need a spade.
sand-description-2 = La arena, por lo general, no tiene esquinas. Está muy apelmazada: haría falta una pala.

# wreckage-description = Planks, weed and several thousand onions. Anything heavier has gone under the sand.
wreckage-description = Tablones, algas y varios miles de cebollas. Lo que pesaba más ha quedado bajo la arena.

# chest-description = Tin, painted blue, with some careful tulips on the lid.
chest-description = De hojalata, pintado de azul, con unos tulipanes muy esmerados en la tapa.

# primer-description = Damp, and much underlined.
primer-description = Húmedo y muy subrayado.

# photograph-description = A girl of eight or so, scowling, in a school hat.
photograph-description = Una niña de unos ocho años, ceñuda, con el sombrero del colegio.

# search-sand = A hand’s depth down, your nails scrape on tin. You will have to dig.
search-sand = A un palmo de hondo, tus uñas rascan hojalata. Habrá que cavar.

# green-description = The middle of the island, and the only flat part. Six shuttered houses stand round a well. The track runs north to the lighthouse yard and south to the jetty. The kirkyard is west, the headland east.
green-description = El centro de la isla, y lo único llano que tiene. Seis casas con los postigos echados rodean un pozo. El camino lleva al norte, al patio del faro, y al sur, al muelle. El camposanto queda al oeste, y el promontorio al este.

# houses-description = Everyone fit to row has taken the freighter’s crew to the mainland. Through a shutter you can see a small bed, made up fresh, with the corner turned down.
houses-description = Todo el que podía remar se ha ido a llevar a tierra firme a la tripulación del carguero. Por un postigo ves una cama pequeña, recién hecha, con el embozo abierto.

# well-description = Covered with an iron grating, ever since Magnie learned to walk.
well-description = Está tapado con una reja de hierro desde que Magnie aprendió a andar.

# nobody-home = Nobody is home.
nobody-home = No hay nadie en casa.

# kirkyard-description = A roofless kirk, and a few rows of gravestones leaning away from the wind. The green is east, and the strand lies south.
kirkyard-description = Una ermita sin tejado y unas hileras de lápidas que se inclinan de espaldas al viento. La campa queda al este, y la playa al sur.

# kirk-description = Four walls and a congregation of nettles.
kirk-description = Cuatro paredes y una feligresía de ortigas.

# graves-description = Drowned, drowned, lost at sea, drowned. Then comes the year that the light was built, and after that they die of all sorts of things.
graves-description = Ahogado, ahogado, desaparecido en el mar, ahogado. Luego viene el año en que se construyó el faro, y a partir de ahí se mueren de toda clase de cosas.

# spade-description = The sexton’s. It does not get the use that it once did.
spade-description = Es la del sepulturero. Ya no trabaja como antes.

# Can also use $thing, $tool
# dig-graves = The idea is to keep people out of there.
dig-graves = De lo que se trata es de que la gente no acabe ahí.

# headland-description = Short turf, and then a long drop. A split in the ground, the Gloup, sighs with every wave. Far below to the south, a cave opens in the foot of the cliff. The green is back to the west.
headland-description = Hierba corta y, después, una caída larga. Una grieta del suelo, el Bufón, suspira con cada ola. Muy abajo, al sur, se abre una cueva al pie del acantilado. A la campa se vuelve por el oeste.

# gloup-description = It goes down to some sea cave, and is too narrow to follow. Its breath smells of paraffin.
gloup-description = Baja hasta alguna cueva marina, y es demasiado estrecho para meterse. Le huele el aliento a queroseno.

# gloup-description-2 = It goes down to the Parlour, and is too narrow to follow.
gloup-description-2 = Baja hasta el Salón, y es demasiado estrecho para meterse.

# cliff-description = The tide sets straight from the wreck into that cave. Only a boat could follow it.
cliff-description = La corriente va derecha del naufragio a esa cueva. Solo un bote podría seguirla.

# Can also use $way
# no-descent = Only a boat could reach the cave.
no-descent = A la cueva solo se llega en bote.

# gloup-breath = Up the Gloup comes a whiff of paraffin, and the clonk of a can nudging a rock.
gloup-breath = Por el Bufón suben un tufo de queroseno y el clonc de un bidón que topa con una roca.

# long-way-down = The Board would only send somebody else.
long-way-down = La Junta se limitaría a mandar a otra persona.

## croft.toml

# yard-description = A square of swept flagstones at the foot of the lighthouse, whose door is north. The keeper’s cottage is west, the store east, and the green south.
yard-description = Un cuadrado de losas barridas al pie del faro, cuya puerta está al norte. La casa de la farera queda al oeste, el almacén al este y la campa al sur.

# flagstones-description = Swept yesterday, by somebody with two good ankles.
flagstones-description = Las barrió ayer alguien con los dos tobillos sanos.

# cottage-description = Low and white, with its back to the weather. The way in is west.
cottage-description = Baja y blanca, de espaldas al mal tiempo. Se entra por el oeste.

# store_door-description = It opens outwards, or would, but for the pig.
store_door-description = Se abre hacia fuera, o se abriría, de no ser por el cerdo.

# store_door-description-2 = Green, and well rubbed at pig height.
store_door-description-2 = Verde, y muy sobada a la altura de un cerdo.

# minister-appearance = The black pig is in a corner, thinking about turnips.
minister-appearance = El cerdo negro medita en un rincón sobre los nabos.

# minister-appearance-2 = An enormous black pig lies asleep against the store door.
minister-appearance-2 = Un enorme cerdo negro duerme tumbado contra la puerta del almacén.

# minister-description = The Minister looks at you as at a promising convert.
minister-description = El Párroco te mira como a un alma que promete.

# minister-description-2 = Thirty stone, black, with a white collar. He is known as the Minister. Only his appetite is awake.
minister-description-2 = Diecisiete arrobas, de negro y con alzacuellos blanco. Lo llaman el Párroco. Solo tiene despierto el apetito.

# Can also use $thing, $key
# minister-blocks = The door opens half an inch and meets pig. He will need a reason to move.
minister-blocks = La puerta se abre un dedo y da en cerdo. Necesitará un motivo para moverse.

# minister-immovable = He weighs thirty stone, and does not stir. Can she really want this in her bed?
minister-immovable = Pesa diecisiete arrobas y ni se inmuta. ¿De verdad querrá Osla esto en su cama?

# minister-immovable-2 = He weighs thirty stone. You would do better to appeal to his stomach.
minister-immovable-2 = Pesa diecisiete arrobas. Más te valdría apelar a su estómago.

# minister-fed = One eye opens. The Minister rises, a section at a time, accepts the turnip, and bears it off to a corner to say grace. The store door is clear.
minister-fed = Se abre un ojo. El Párroco se levanta por tramos, acepta el nabo y se lo lleva a un rincón para bendecir la mesa. La puerta del almacén queda libre.

# Can also use $person, $thing
# minister-is-fed = You have nothing that he would get up for. A turnip might do it.
minister-is-fed = No tienes nada por lo que vaya a levantarse. Tal vez con un nabo.

# minister-declines = The snout works briefly. It was hoping for a turnip.
minister-declines = El hocico trabaja un momento. Esperaba un nabo.

# minister-grunts = He grunts, on a falling note.
minister-grunts = Gruñe, en tono descendente.

# minister-grunts-2 = He hears you out, and sighs.
minister-grunts-2 = Te escucha hasta el final, y suspira.

# minister-grunts-3 = An ear moves.
minister-grunts-3 = Se mueve una oreja.

# store-description = A cold stone room, with a shelf along one wall and the oil tank along the other. The yard is west.
store-description = Un cuarto frío, de piedra, con un estante en una pared y el tanque de queroseno en la otra. El patio queda al oeste.

# tank-description = Bone dry. Tied to the tap is a card: “No further deliveries. By order of the Board.” The initials are yours.
tank-description = Seco como un hueso. Del grifo cuelga una tarjeta: «Se suspende el suministro. Por orden de la Junta». La rúbrica es tuya.

# card-description = You remember initialling it. It was just before lunch.
card-description = Recuerdas haberla rubricado. Era casi la hora de comer.

# shelf-description = Scrubbed deal.
shelf-description = Pino bien fregado.

# torch-description = Heavy, waterproof, and lightly chewed.
torch-description = Pesada, sumergible y un poco mordisqueada.

# matches-description = Lifeboat matches, for the great lamp. Each is good for about three seconds.
matches-description = Cerillas de salvamento, para la gran lámpara. Cada una dura unos tres segundos.

# save-matches = They are ready when you are. Just light the burner.
save-matches = Cuando tú digas. Solo hay que encender el quemador.

# save-matches-2 = Three seconds of light would not help. You keep them for the great lamp.
save-matches-2 = Tres segundos de luz no arreglarían nada. Las guardas para la gran lámpara.

# kailyard-description = A garden the size of a tablecloth, inside a wall as high as your head. There is a row of kail and a row of turnips. The kitchen is east.
kailyard-description = Un huerto del tamaño de un mantel, dentro de una tapia tan alta como tú. Hay una hilera de berzas y otra de nabos. La cocina queda al este.

# garden_wall-description = Built against the wind, and heightened against the pig.
garden_wall-description = Se levantó contra el viento y se recreció contra el cerdo.

# kail-description = Even the pig will not eat it.
kail-description = No se la come ni el cerdo.

# turnip_row-description = The rest are no bigger than marbles.
turnip_row-description = Los demás son como canicas.

# turnip_row-description-2 = One is a monster. The ground is like iron, and would need a spade.
turnip_row-description-2 = Uno es un monstruo. La tierra está dura como el hierro: haría falta una pala.

# turnip-description = Purple, and as big as a head. A pig would cross a yard for it.
turnip-description = Morado y grande como una cabeza. Un cerdo cruzaría un patio por él.

# pull-turnip = The tops come off in your hand. It will have to be dug, with a spade.
pull-turnip = Te quedas con las hojas en la mano. Habrá que cavar, y con una pala.

## cottage.toml

# kitchen-description = Warm, low and brown. A range mutters at one end, and a box bed is built into the other. Between them are a table and a tall cupboard. The scullery is north, the kailyard west, and the yard east.
kitchen-description = Cálida, baja y parda. En un extremo rezonga un fogón, y en el otro hay una cama empotrada. Entre los dos, una mesa y un armario alto. El lavadero queda al norte, el huerto al oeste y el patio al este.

# range-description = Black iron, burning peat. It has not been out since the old king died.
range-description = De hierro negro, y quema turba. No se apaga desde que murió el rey viejo.

# kettle-description = Kettle, one. It is full, and just off the boil.
kettle-description = Hervidor, uno. Está lleno y acaba de hervir.

# bed-description = A sort of wardrobe for sleeping in, with a quilt. It would not hold a pig.
bed-description = Una especie de ropero para dormir, con edredón. No aguantaría un cerdo.

# table-description = Scrubbed nearly white.
table-description = Casi blanca de tanto fregarla.

# loaf-description = The heel of a loaf, ready sliced. It is dull stuff without something spread on it.
loaf-description = El final de una hogaza, ya en rebanadas. Es poca cosa si no se le unta algo.

# chessman-description = A whalebone knight. Osla plays the next lighthouse by radio, and has just taken it.
chessman-description = Un caballo de hueso de ballena. Osla juega por radio con el faro vecino, y acaba de comérselo.

# cupboard-description = Made from the door of some ship’s saloon. It still says GENTLEMEN.
cupboard-description = Está hecho con una puerta del salón de algún barco. Todavía dice CABALLEROS.

# jam-description = Rhubarb, and kept on the top shelf for a reason.
jam-description = De ruibarbo. Por algo la guardan en el estante más alto.

# spoons-description = Stamped PROPERTY OF THE LIGHTS BOARD.
spoons-description = El sello dice: PROPIEDAD DE LA JUNTA DE FAROS.

# sandwich-description = Two inches thick and leaking at one side.
sandwich-description = Tiene tres dedos de grueso y hace agua por un costado.

# Can also use $thing, $base
# spread-unfit = That would only make a mess.
spread-unfit = Solo conseguirías ponerlo todo perdido.

# Can also use $thing, $base
# spread = You empty the jar over the bread and fold it shut. You now have a jam sandwich.
spread = Vacías el tarro sobre una rebanada y la tapas con otra. Ya tienes un bocadillo de mermelada.

# Can also use $dish, $rest
# prepare-other = You would not know where to begin.
prepare-other = No sabrías por dónde empezar.

# Can also use $dish, $rest
# prepare-made = You have made the only one that there was bread for.
prepare-made = Solo había pan para uno, y ya lo has hecho.

# Can also use $dish, $rest
# prepare-lacking = You would need bread, and something sweet to go on it.
prepare-lacking = Te haría falta pan, y algo dulce que ponerle.

# Can also use $thing, $tool
# loaf-cut = It is sliced already, and only wants something on it.
loaf-cut = Ya está en rebanadas; solo le falta algo encima.

# Can also use $thing, $key
# jam-open = The lid is loose already. Somebody has been at it.
jam-open = La tapa ya está floja. Alguien se te ha adelantado.

# Can also use $thing
# go-hungry = Somebody on this island wants that more than you do.
go-hungry = En esta isla hay quien lo desea más que tú.

# scullery-description = A stone sink, a mangle, and a smell of yellow soap. The kitchen is south.
scullery-description = Una pila de piedra, un escurridor de rodillos y olor a jabón casero. La cocina queda al sur.

# sink-description = One tap, cold, and a brick of soap.
sink-description = Un grifo, de agua fría, y un ladrillo de jabón.

# mangle-description = It has flattened the shirts of nine keepers.
mangle-description = Ha aplastado las camisas de nueve fareros.

# bottle-description = Fat, stoppered, and almost too hot to hold.
bottle-description = Gorda, bien tapada y tan caliente que casi no se puede sostener.

# bottle-description-2 = A hot-water bottle, empty. It is fat and pinkish, and lies on its side on four stubby feet, with a round stopper at the front like a snout.
bottle-description-2 = Una botella para calentar la cama, vacía. Es gorda y sonrosada, y descansa tumbada sobre cuatro patitas, con un tapón redondo delante que parece un hocico.

# Can also use $thing
# warm-already = It is full, and very hot.
warm-already = Está llena, y muy caliente.

# Can also use $thing
# warm-cold = It needs hot water. There was a kettle in the kitchen.
warm-cold = Necesita agua caliente. En la cocina había un hervidor.

# Can also use $thing
# warm = You fill the bottle from the kettle, and screw in its snout. It grows hot in your arms.
warm = Llenas la botella con el hervidor y le enroscas el hocico. Se te va calentando en los brazos.

# Can also use $thing, $support
# bottle-on-range = It would crack. Better to fill it from the kettle.
bottle-on-range = Se rajaría. Es mejor llenarla con el hervidor.

# kettle-is-ready = The kettle is full, and hot. It only wants something to be poured into.
kettle-is-ready = El hervidor está lleno y caliente. Solo le falta dónde verterlo.

# open-bottle = It is better as it is.
open-bottle = Está mejor así.

# open-bottle-2 = The stopper turns easily. The bottle only wants filling.
open-bottle-2 = El tapón gira sin esfuerzo. Solo falta llenar la botella.

## sea.toml

# boathouse-description = Tar, rope and rafters. A slipway runs south into the sea, and the jetty is back to the west.
boathouse-description = Brea, cuerdas y vigas. Una rampa baja al mar por el sur, y al muelle se vuelve por el oeste.

# slipway-description = Twenty feet of weedy stone, sloping south.
slipway-description = Seis metros de piedra con verdín, en cuesta hacia el sur.

# rafters-description = Hung with tarry rope, all of it too rotten to trust and too good to throw away.
rafters-description = De ellas cuelgan cuerdas embreadas, demasiado podridas para fiarse y demasiado buenas para tirarlas.

# boat-appearance = A rowing boat sits high and dry at the top of the slip.
boat-appearance = En lo alto de la rampa hay un bote de remos varado.

# boat-appearance-2 = The rowing boat bobs at the water’s edge.
boat-appearance-2 = El bote de remos cabecea en la orilla.

# boat-appearance-3 = The boat rocks under you.
boat-appearance-3 = El bote se mece bajo tu peso.

# boat-description = She floats like a gull. Get in, and name a direction.
boat-description = Flota como una gaviota. Sube a bordo y elige un rumbo.

# boat-description-2 = Small, but built like a church. It would take two besides you, pushing together, to shift her.
boat-description-2 = Pequeño, pero sólido como una iglesia. Para moverlo harían falta dos, sin contarte a ti, empujando a la vez.

# oars-description = Tied to the boat, by someone who had met visitors before.
oars-description = Los ató al bote alguien que ya había tratado con forasteros.

# Can also use $way
# row-ashore = You would need a boat.
row-ashore = Te haría falta un bote.

# Can also use $way
# row-aimless = Name a direction to row in.
row-aimless = Di hacia dónde quieres remar.

# Can also use $thing
# boat-afloat = She is afloat already. Get in, and name a direction.
boat-afloat = Ya está a flote. Sube a bordo y elige un rumbo.

# boat-launches = The boat groans, thinks about it, and runs down the slip into the sea. She has room for one, and a cargo.
#
#     “Take a torch, to get in,” says Ilmar. “But we have such caves at home, and you will not find the way by looking. When you are inside, sammo the torch. Then follow the green.” Sammo is a new one on you.
boat-launches = El bote gime, se lo piensa y baja por la rampa hasta el mar. Tiene sitio para una persona y algo de carga.

    «Lleva una linterna, para entrar», dice Ilmar. «Pero en mi tierra tenemos cuevas así, y mirando no encuentras el camino. Cuando estés dentro, sammo la linterna. Luego sigue el verde». Lo de sammo es nuevo para ti.

# boat-sticks = She rocks, and settles. It needs both your helpers at once: “Magnie and Ilmar, push the boat”.
boat-sticks = El bote se mece y vuelve a asentarse. Hacen falta tus dos ayudantes a la vez: «Magnie e Ilmar, empujad el bote».

# boat-sticks-2 = She rocks, and settles. It would take two people who know boats, pushing together.
boat-sticks-2 = El bote se mece y vuelve a asentarse. Harían falta dos que entiendan de botes, empujando a la vez.

# crew-stays-ashore = There is room in the boat for only one, and it had better be you.
crew-stays-ashore = En el bote solo cabe una persona, y más vale que seas tú.

# Can also use $way
# boat-is-dry = You cannot swim, and the boat is not in the water.
boat-is-dry = No sabes nadar, y el bote no está en el agua.

# Can also use $way
# board-first = You cannot swim.
board-first = No sabes nadar.

# Can also use $way
# land-first = The boat stays here.
land-first = El bote se queda aquí.

# stay-aboard = You cannot swim. It was not asked at the interview.
stay-aboard = No sabes nadar. No entraba en las oposiciones.

# sound-description = The swell lifts you and sets you down. The boathouse is north, and the reef grumbles to the west. To the east the tide slides under the cliff, into the mouth of a cave.
sound-description = El oleaje te levanta y te vuelve a posar. El cobertizo queda al norte, y el arrecife refunfuña al oeste. Al este, la marea se desliza bajo el acantilado por la boca de una cueva.

# Can also use $way
# avoid-reef = One wreck is enough.
avoid-reef = Con un naufragio basta.

# Can also use $way
# cave-needs-light = The mouth of the cave is black and full of rocks. You would need a light to get in.
cave-needs-light = La boca de la cueva está negra y llena de rocas. Para entrar te haría falta una luz.

# cave-description = The wet walls dazzle, but you know now where the low arch is: northeast. Open water is west.
cave-description = Las paredes mojadas deslumbran, pero ya sabes dónde está el arco bajo: al noreste. El mar abierto queda al oeste.

# cave-description-2 = The torch glares back at you from wet walls, folded like curtains. Any fold might hide a passage, and in this dazzle they all look alike. Open water is west.
cave-description-2 = Las paredes mojadas, plegadas como cortinas, te devuelven a los ojos la luz de la linterna. Cualquier pliegue podría esconder un paso, y con este resplandor todos parecen iguales. El mar abierto queda al oeste.

# folds-description = The arch is to the northeast, behind a fold of rock.
folds-description = El arco está al noreste, tras un pliegue de la roca.

# folds-description-2 = Glitter and black shadow, all jumping as the boat moves. The torch hides more than it shows.
folds-description-2 = Destellos y sombras negras, que saltan con cada vaivén del bote. La linterna esconde más de lo que enseña.

# cave_water-description = The tide is going somewhere, but you cannot see where. In the shadow of the boat, you think you catch a green spark.
cave_water-description = La marea va a alguna parte, pero no ves adónde. A la sombra del bote crees distinguir una chispa verde.

# Can also use $way
# cave-baffles = You row at a likely shadow, and it turns out to be rock.
cave-baffles = Remas hacia una sombra prometedora, y resulta ser roca.

# Can also use $person
# green-too-faint = You lose it at once in the glare of the torch.
green-too-faint = Lo pierdes enseguida en el resplandor de la linterna.

# sea-fire = Then your eyes open properly, and the sea is alight. Green fire drips from the oars. Every ripple is drawn in it, and the tide is a shining road that bends away northeast, under a low arch that you had taken for a shadow.
sea-fire = Entonces se te abren de verdad los ojos, y el mar está encendido. De los remos gotea un fuego verde que dibuja cada onda, y la marea es un camino brillante que tuerce al noreste, bajo un arco que habías tomado por una sombra.

# admire_sea_fire = Millions of small lives, each with its own lamp. They stream away northeast, under the arch.
admire_sea_fire = Millones de vidas diminutas, cada una con su lámpara. Se alejan en fila hacia el noreste, por debajo del arco.

# Can also use $thing
# hold-torch-to-douse = You would never find it again.
hold-torch-to-douse = No volverías a encontrarla.

# nothing-lost-in-the-dark = This is no place to let go of {$thing}.
nothing-lost-in-the-dark = Este no es sitio para soltar {$thing}.

# parlour-description = A round chamber with a beach of shingle, where the sea puts everything that it is keeping for later. A thread of air comes down from the Gloup. The arch is southwest.
parlour-description = Una cámara redonda con una playa de grava, donde el mar pone todo lo que guarda para más tarde. Del Bufón baja un hilo de aire. El arco queda al suroeste.

# shingle-description = Pebbles, corks, and eleven left boots.
shingle-description = Guijarros, corchos y once botas del pie izquierdo.

# arch-description = Air gets in by the Gloup, and boats by the arch to the southwest.
arch-description = El aire entra por el Bufón, y los botes por el arco del suroeste.

# can-description = Two gallons, from the Anneke’s deck cargo. It would keep the great lamp burning until morning.
can-description = Diez litros, de la carga de cubierta del Anneke. Bastarían para tener encendida la gran lámpara hasta la mañana.

# Can also use $way
# parlour-landfall = The keel grates on shingle, and the green fire dies. Something metal is knocking close by. You could use the torch now.
parlour-landfall = La quilla raspa la grava, y el fuego verde se extingue. Muy cerca golpetea algo de metal. Ahora sí vendría bien la linterna.

# can-stays-shut = Every drop of that is for the burner in the lamp room.
can-stays-shut = Hasta la última gota es para el quemador de la sala de la lámpara.

## tower.toml

# tower_door-description = Iron, with forty coats of paint. The keeper has the key.
tower_door-description = De hierro, con cuarenta manos de pintura. La llave la tiene la farera.

# tower_foot-description = A round room, ringing with quiet. A stair winds up the wall, and through the middle of everything runs an open shaft that carries each whisper from top to bottom. A very small hatch leads down. The yard is south.
tower_foot-description = Una sala redonda donde retumba el silencio. Una escalera sube enroscada a la pared, y por el centro de todo corre un hueco que lleva cada susurro de arriba abajo. En el suelo hay una trampilla muy pequeña. El patio queda al sur.

# shaft-description = The weight is creeping down its chain, an inch at a time.
shaft-description = La pesa baja por su cadena, dedo a dedo.

# shaft-description-2 = The weight that drives the lens should hang here. It has run right down into the pit. A voice would carry to anyone in the tower.
shaft-description-2 = Aquí debería colgar la pesa que mueve la lente, pero ha bajado hasta el fondo del foso. Una voz llegaría a cualquiera que estuviese en la torre.

# steps-description = A hundred and four steps, each worn to a shallow dish.
steps-description = Ciento cuatro peldaños, cada uno gastado hasta parecer un plato.

# hatch-description = It leads down to the weight pit, which is very dark. A child could get through it.
hatch-description = Da al foso de la pesa, que está muy oscuro. Por ella cabría un niño.

# Can also use $way
# hatch-too-small = {$actor} would stick at the shoulders. It needs somebody about the size of a boy.
hatch-too-small = {NOM($actor)} no {-poder} pasar de los hombros. Hace falta alguien del tamaño de un niño.

# pit-description = A stone well, with the weight at the bottom of it and the brake rope beside that.
pit-description = Un pozo de piedra, con la pesa en el fondo y, a su lado, la soga del freno.

# brake_rope-description = It holds off the brake for as long as it is pulled.
brake_rope-description = Mantiene suelto el freno mientras se tire de ella.

# call_down = “Pulling!” Magnie calls up the shaft.
call_down = «¡Estoy tirando!», grita Magnie por el hueco.

# call_down-2 = “I see the brake rope!” Magnie calls up the shaft. “Say when!”
call_down-2 = «¡Ya veo la soga del freno!», grita Magnie por el hueco. «¡Usted avise!»

# call_down-3 = “It’s black dark!” Magnie calls up the shaft. “Will I switch on the torch?”
call_down-3 = «¡Está como boca de lobo!», grita Magnie por el hueco. «¿Enciendo la linterna?»

# call_down-4 = “It’s black dark!” Magnie calls up the shaft. “I’ll never find the rope without a light. Shout me up, and give me one.”
call_down-4 = «¡Está como boca de lobo!», grita Magnie por el hueco. «Sin luz no encuentro la soga. Mándeme subir y deme una».

# stair-description = Halfway up, or halfway down. Beside a slit of window, the keepers have painted their names.
stair-description = A medio subir, o a medio bajar. Junto a un ventanuco, los fareros han ido pintando sus nombres.

# names-description = Nine keepers, of whom Osla is the last. Underneath, in pencil and rather low down: MAGNIE (NEXT).
names-description = Nueve fareros, y Osla la última. Debajo, a lápiz y a poca altura: MAGNIE (EL SIGUIENTE).

# slit-description = A strip of sea, with nothing on it yet.
slit-description = Una tira de mar, todavía sin nada encima.

# watch_room-description = Brass clockwork fills half the room, with a card of instructions screwed to its case. The winding rope hangs over the shaft. There is a chart on the wall. A ladder goes up, and the stair down.
watch_room-description = Un mecanismo de latón ocupa medio cuarto, con un cartel de instrucciones atornillado a la carcasa. Sobre el hueco cuelga la soga del torno. En la pared hay una carta náutica. Se sube por una escala y se baja por la escalera.

# clockwork-description = It ticks like a contented cow.
clockwork-description = Hace tictac con la placidez de una vaca.

# clockwork-description-2 = It turns the lens, when it is wound. The card says how.
clockwork-description-2 = Hace girar la lente, si se le da cuerda. El cartel explica cómo.

# instructions-description = “TO WIND. One keeper in the pit shall pull the brake rope. A second and stronger keeper in the watch room shall pull the winding rope. The Principal shall give the word TO BOTH AT ONCE.” Someone has added: “Or one keeper, running. O.” That would be the ankle.
instructions-description = «PARA DAR CUERDA. Un farero, en el foso, tirará de la soga del freno. Otro más robusto, en el cuarto de guardia, tirará de la soga del torno. El Principal dará la voz A AMBOS A LA VEZ». Alguien ha añadido: «O una farera, corriendo. O.» Eso explica el tobillo.

# winding_rope-description = As thick as your wrist, with four hundredweight on the other end.
winding_rope-description = Gruesa como tu muñeca, y con dos quintales en la otra punta.

# chart-description = The light is drawn as a wheel. Over safe water it shows white, and over the reef it shows red, through a red pane. A ship that sees red turns away. A ship that sees white comes on.
chart-description = La luz está dibujada como una rueda. Sobre las aguas seguras es blanca, y sobre el arrecife es roja, porque pasa por un cristal rojo. El barco que ve rojo se aparta. El que ve blanco sigue adelante.

# ladder-description = Eight brass rungs.
ladder-description = Ocho travesaños de latón.

# wind-by-rope = It is going nicely.
wind-by-rope = Marcha de maravilla.

# wind-by-rope-2 = The clockwork must be wound with the ropes. The card in the watch room says how.
wind-by-rope-2 = Al mecanismo se le da cuerda con las sogas. El cartel del cuarto de guardia explica cómo.

# Can also use $thing
# wound-already = The clockwork is wound until morning.
wound-already = El mecanismo tiene cuerda hasta la mañana.

# weight-rises = Far down, the brake clanks off. Ilmar goes hand over hand, singing something with a great many verses, and the weight climbs the whole height of the tower. There is a tick, and then another. Overhead, three tons of glass begin to turn.
#
#     Magnie arrives at your elbow, black from head to foot and perfectly happy.
weight-rises = Allá abajo, el freno se suelta con estrépito. Ilmar cobra soga, una mano tras otra, cantando algo de muchísimas estrofas, y la pesa sube la torre entera. Suena un tic, y luego un tac. Sobre tu cabeza empiezan a girar tres toneladas de cristal.

    Magnie aparece a tu lado, negro de pies a cabeza y completamente feliz.

# weight-sticks = Nothing stirs. That rope needs a ship’s engineer on it, and somebody in the pit to hold off the brake.
weight-sticks = No se mueve nada. Esa soga pide un maquinista de barco, y alguien en el foso que suelte el freno.

# weight-sticks-2 = The rope creaks, but the brake is on. Somebody must be down in the pit to pull it off.
weight-sticks-2 = La soga cruje, pero el freno está echado. Tiene que haber alguien en el foso para soltarlo.

# weight-sticks-3 = The rope creaks, but the brake is on. Magnie cannot find his rope in the dark.
weight-sticks-3 = La soga cruje, pero el freno está echado. Magnie no encuentra la suya a oscuras.

# weight-sticks-4 = The brake clanks off, and on again. Somebody strong must pull in the watch room at the same moment.
weight-sticks-4 = El freno se suelta y vuelve a caer. Alguien fuerte tiene que tirar al mismo tiempo en el cuarto de guardia.

# weight-sticks-5 = One rope is no good without the other. Give the word to both at once: “Magnie and Ilmar, pull the rope”.
weight-sticks-5 = Una soga no sirve sin la otra. Da la voz a los dos a la vez: «Magnie e Ilmar, tirad de la soga».

## lamp.toml

# lamp_room-description = The burner roars, and spokes of light wheel out through the lens. On the side towards the reef there is an empty frame where the red pane was. The gallery is west, and the ladder leads down.
lamp_room-description = El quemador ruge, y de la lente salen girando los rayos de luz. Del lado del arrecife hay un marco vacío donde estaba el cristal rojo. La galería queda al oeste, y por la escala se baja.

# lamp_room-description-2 = A room made of windows, all clear but for one red pane on the side towards the reef. In the middle stands the lens, with the burner at its heart. The gallery is west, and the ladder leads down.
lamp_room-description-2 = Una sala hecha de ventanas, todas incoloras salvo un cristal rojo del lado del arrecife. En el centro se alza la lente, con el quemador por corazón. La galería queda al oeste, y por la escala se baja.

# lens-description = A thousand prisms go by in procession, each with a small inspector upside down in it.
lens-description = Mil prismas pasan en procesión, y cada uno te lleva dentro, en pequeño y cabeza abajo.

# lens-description-2 = Lens, one: a glass beehive, taller than you are. It should be turning.
lens-description-2 = Lente, una: una colmena de vidrio más alta que tú. Debería estar girando.

# burner-description = You cannot look straight at it.
burner-description = No se puede mirar de frente.

# burner-description-2 = It is full of paraffin, and wants only a match.
burner-description-2 = Está lleno de queroseno; solo le falta una cerilla.

# burner-description-3 = A brass thing, no bigger than a teapot. The wick is trimmed, and the reservoir is dry.
burner-description-3 = Un cacharro de latón, no mayor que una tetera. La mecha está recortada, y el depósito, seco.

# windows-description = Spotless, ankle or no ankle.
windows-description = Impecables, con tobillo o sin él.

# pane-description = An empty frame, about foolscap size. It needs covering with something red that will let the light through.
pane-description = Un marco vacío, más o menos de tamaño folio. Hay que cubrirlo con algo rojo que deje pasar la luz.

# pane-description-2 = It turns the beam red over the reef, to warn ships off. The gale has left a long crack in it.
pane-description-2 = Tiñe de rojo el haz sobre el arrecife, para que los barcos se aparten. El temporal le ha dejado una larga grieta.

# gallery-description = An iron balcony, with a rail and a great deal of air. You can see the whole island, the reef, and the wreck. The lamp room is east.
gallery-description = Un balcón de hierro, con una barandilla y muchísimo aire. Se ven la isla entera, el arrecife y el barco naufragado. La sala de la lámpara queda al este.

# rail-description = You hold it tightly. It holds you back.
rail-description = Te agarras a ella con fuerza. Ella te corresponde.

# ferry-description = She is steering straight for the white light, and so for the reef.
ferry-description = Va derecho hacia la luz blanca, es decir, hacia el arrecife.

# ferry-description-2 = A speck of masthead light, far out to the west. She is feeling her way, and waiting for a sign.
ferry-description-2 = Una mota de luz en un mástil, muy lejos, al oeste. Avanza a tientas, esperando una señal.

# Can also use $thing
# fuel-unfit = That does not run on paraffin.
fuel-unfit = Eso no funciona con queroseno.

# Can also use $thing
# fuel-already = The burner is full.
fuel-already = El quemador está lleno.

# Can also use $thing
# fuel-dry = You have no paraffin.
fuel-dry = No tienes queroseno.

# Can also use $thing
# fuel = You pour in the paraffin, to the last drop, and put the can aside. The wick darkens.
fuel = Viertes el queroseno hasta la última gota y apartas el bidón. La mecha se oscurece.

# light-too-soon = It is lit. The trouble is the colour.
light-too-soon = Encendido está. El problema es el color.

# light-too-soon-2 = The burner is dry. It needs filling with paraffin.
light-too-soon-2 = El quemador está seco. Hay que llenarlo de queroseno.

# light-too-soon-3 = Not until the lens is turning. A steady light means the harbour mouth, and she would steer straight at it.
light-too-soon-3 = No hasta que gire la lente. Una luz fija señala la bocana del puerto, y el barco vendría derecho a ella.

# light-too-soon-4 = You have nothing to light it with. There should be matches in the store.
light-too-soon-4 = No tienes con qué encenderlo. En el almacén debería haber cerillas.

# light-the-lamp = The flame stands up, turns white, and is suddenly twenty miles long. Out in the west, a ship’s whistle whoops for joy.
#
#     Then the heat finds the crack in the red pane. It goes with a small clear note, and drops into the night. The beam that sweeps the reef is now white, for safe water, and the Kittiwake is turning towards it.
light-the-lamp = La llama se yergue, se vuelve blanca y de pronto mide veinte millas. Al oeste, la sirena de un barco da un grito de alegría.

    Entonces el calor encuentra la grieta del cristal rojo, que salta con una notita limpia y cae a la noche. El haz que barre el arrecife es ahora blanco, el color de las aguas seguras, y el Kittiwake está virando hacia él.

# Can also use $thing
# keep-it-lit = She is too close in now to be left in the dark. She needs to see red.
keep-it-lit = El barco está ya demasiado cerca para dejarlo a oscuras. Tiene que ver rojo.

# ferry-nears = The radio crackles. “White on the Teeth! You are showing white on the Teeth!” Through the roar of the burner, you gather that Osla wants that frame covered with something red.
ferry-nears = La radio chisporrotea. «¡Blanco en los Dientes! ¡Está dando blanco en los Dientes!» Entre el rugido del quemador, entiendes que Osla quiere que cubras ese marco con algo rojo.

# ferry-nears-2 = You can hear the Kittiwake’s engine now.
ferry-nears-2 = Ya se oye la máquina del Kittiwake.

# ferry-nears-3 = Over the water, thinly, comes the sound of children singing.
ferry-nears-3 = Por encima del agua llega, muy tenue, un canto de niños.

# ferry-nears-4 = She is almost on the reef. The beam goes by, and the folder under your arm throws a red stain across the floor.
ferry-nears-4 = El barco está casi en el arrecife. Pasa el haz, y la carpeta que llevas bajo el brazo echa una mancha roja en el suelo.

# ferry-nears-5 = She is almost on the reef.
ferry-nears-5 = El barco está casi en el arrecife.

# shipwreck = The sound is not loud. The singing stops.
#
#     Ilmar and the rowing boat make eleven trips, and by dawn every child is ashore, grey and silent in a blanket. But the Kittiwake was the only ferry, and by spring the six houses are shuttered for good. The Board commends you for the spoons.
shipwreck = El ruido no es fuerte. El canto cesa.

    Ilmar hace once viajes con el bote, y al amanecer están en tierra todos los niños, grises y callados, cada uno en su manta. Pero no había más transbordador que el Kittiwake, y en primavera las seis casas echan los postigos para siempre. La Junta te felicita por las cucharas.

# Can also use $patch
# patch-early = The pane is cracked, but it is holding for now.
patch-early = El cristal está rajado, pero de momento aguanta.

# Can also use $patch
# patch-bare = There is no spare glass. You will have to cover the frame with something else red.
patch-bare = No hay cristal de repuesto. Tendrás que cubrir el marco con otra cosa roja.

# Can also use $patch
# patch-unfit = It must be something red, that will let the light through.
patch-unfit = Tiene que ser algo rojo, y que deje pasar la luz.

# Can also use $patch
# patch = You shake the closure order out of the folder, and the wind has it at once. You slap the celluloid across the frame. The beam comes round, and the whole reef blazes red.
#
#     For a long breath, nothing. Then the masthead light checks, and swings, and the Kittiwake goes wide round the Teeth with her whistle going. You hold the folder there until your arms are dead and Magnie, far below, is ringing the jetty bell fit to crack it.
#
#     Your report is a short one. “Light essential. Order lost at sea. {$spoons_counted ->
#         [1] Spoons, three.
#        *[0] Spoons not counted; shall have to come again.
#     }”
patch = Sacudes la carpeta, cae la orden de cierre y el viento se la lleva en el acto. Plantas el celuloide sobre el marco. El haz da la vuelta, y el arrecife entero arde en rojo.

    Durante un largo respiro, nada. Luego la luz del mástil vacila, vira, y el Kittiwake rodea de lejos los Dientes haciendo sonar la sirena. Sostienes la carpeta hasta que dejas de sentir los brazos y Magnie, allá abajo, toca la campana del muelle como para rajarla.

    Tu informe es breve. «Faro imprescindible. Orden desaparecida en el mar. {$spoons_counted ->
        [1] Cucharas, tres.
       *[0] Cucharas sin contar; habrá que volver.
    }»

## people.toml

# Can also use $way
# quiet-followers = {A($actor)} {-arrive}.
quiet-followers = {VERB("llegar", $actor)} {A(NOM($actor))}.

# helpers-know-their-place = {$actor} {-leave} that to the Board’s own officer.
helpers-know-their-place = {$actor} {-dejar} eso en manos del personal de la Junta.

# Can also use $thing
# lamp-is-yours = {$actor} {-shake} his head. This one is yours to light.
lamp-is-yours = {$actor} {-negar} con la cabeza. Esta luz te toca encenderla a ti.

# deaf-ears = “I might,” says Magnie, “if I’d had a piece.”
deaf-ears = «Igual sí», dice Magnie, «si me dieran una pieza».

# deaf-ears-2 = “I give the orders on this rock,” says Osla, “and I give them lying down.”
deaf-ears-2 = «En esta peña las órdenes las doy yo», dice Osla, «y las doy acostada».

# deaf-ears-3 = Ilmar looks at you gravely. He would like to be told what the trouble is, first.
deaf-ears-3 = Ilmar te mira muy serio. Antes querría que le contaras cuál es el problema.

# deaf-ears-4 = The Minister answers to a higher authority.
deaf-ears-4 = El Párroco solo responde ante instancias más altas.

# come-alone = Say whom you want, as in “Magnie, come here”.
come-alone = Di a quién llamas; por ejemplo, «Magnie, ven aquí».

# come = {$actor} {-come} to your side.
come = {$actor} {-acudir} a tu lado.

# come-2 = {$actor} cannot get to you.
come-2 = {NOM($actor)} no {-poder} llegar hasta ti.

# helpers-look = {$actor} {-have} nothing to report.
helpers-look = {NOM($actor)} no {-tener} novedades.

# Can also use $person
# no-tagging-along = You are supposed to be in charge.
no-tagging-along = Se supone que aquí mandas tú.

## osla.toml

# osla-appearance = Osla, the keeper, sits in the bed with one foot up and her arms folded.
osla-appearance = Osla, la farera, está sentada en la cama con un pie en alto y los brazos cruzados.

# osla-description = Seventy or so, with eyes creased by looking a long way. Her ankle is splinted with a parallel ruler.
osla-description = Unos setenta años, y los ojos arrugados de mirar lejos. Lleva el tobillo entablillado con una regla de navegación.

# tower_key-description = As long as your hand, and warm from the quilt.
tower_key-description = Larga como tu mano, y tibia del edredón.

# osla_set-description = It reaches the pocket radio and the next lighthouse, but not the Kittiwake.
osla_set-description = Alcanza la radio de bolsillo y el faro vecino, pero no el Kittiwake.

# radio-description = While you carry it, you can talk to Osla, or ask her about things, from anywhere.
radio-description = Mientras la lleves, puedes hablar con Osla o preguntarle cosas desde cualquier parte.

# osla-welcomes = “You’ll be the Board,” says Osla. “Come to shut me, and now you want the tower key. Well, I’ll not talk business with cold feet. Fetch my pig and put it in the bed with me, and see that it’s hot.”
osla-welcomes = «Usted será la Junta», dice Osla. «Vino a cerrarme, y ahora quiere la llave de la torre. Pues yo con los pies fríos no trato negocios. Tráigame el gocho y métamelo en la cama, y mire que esté bien caliente».

# Can also use $thing, $person
# osla-gets-pig = “There’s my pig.” It goes under the quilt, and her whole face comes undone by one notch.
#
#     “Now. You need paraffin, for your Board sent none. You need the clockwork wound, and that takes two besides yourself. Then a match. There’s Magnie, if you feed him, and a foreign man in the boathouse.” She gives you the tower key and a pocket radio. “Ask me about things. I’m not going anywhere.”
osla-gets-pig = «Este es mi gocho». La botella desaparece bajo el edredón, y a ella se le afloja un punto toda la cara.

    «A ver. Necesita queroseno, que su Junta no mandó. Necesita dar cuerda al mecanismo, y para eso hacen falta dos, además de usted. Y luego, una cerilla. Tiene a Magnie, si le da de comer, y a un extranjero en el cobertizo». Te da la llave de la torre y una radio de bolsillo. «Pregúnteme lo que sea. De aquí no marcho».

# Can also use $thing, $person
# osla-cold-pig = “That’s my pig, right enough, but it’s stone cold. Is there not a kettle?”
osla-cold-pig = «Mi gocho es, sí, pero está frío como un muerto. ¿Y luego no hay un hervidor?»

# osla-declines = “I know what it says. It’s a bonny colour, I’ll give it that.”
osla-declines = «Ya sé lo que dice. El color es bien guapo, eso sí».

# osla-declines-2 = “That’s for Magnie. He’s hollow.”
osla-declines-2 = «Eso, para Magnie. Está hueco».

# osla-declines-3 = “Two gallons! Up the tower with it.”
osla-declines-3 = «¡Diez litros! Hala, torre arriba».

# osla-declines-4 = “That’s not my pig.”
osla-declines-4 = «Eso no es mi gocho».

# osla-declines-5 = “Very nice. Is the lamp lit?”
osla-declines-5 = «Muy guapo. ¿Ya encendió la lámpara?»

# key-after-pig = “Pig first.”
key-after-pig = «Primero, el gocho».

# Can also use $person
# osla-greeted = “My pig,” says Osla. “Hot. In the bed. It’s not a hard sentence.”
osla-greeted = «El gocho», dice Osla. «Caliente. En la cama. No es una frase difícil».

# Can also use $person
# osla-greeted-2 = “Something red, over that frame! What’s that you’ve been carrying about all night?”
osla-greeted-2 = «¡Algo rojo, en ese marco! ¿Qué es eso que lleva paseando toda la noche?»

# Can also use $person
# osla-greeted-3 = “Get Magnie on your side. He’ll do anything for a piece.”
osla-greeted-3 = «Gánese a Magnie. Por una pieza hace lo que sea».

# Can also use $person
# osla-greeted-4 = “You’ll need the foreign man. Find some way to talk to him.”
osla-greeted-4 = «Va a necesitar al extranjero. Busque la manera de hablar con él».

# Can also use $person
# osla-greeted-5 = “Paraffin. Whatever comes off a wreck ends up in the cave, and there’s a boat.”
osla-greeted-5 = «Queroseno. Todo lo que suelta un naufragio acaba en la cueva, y hay un bote».

# Can also use $person
# osla-greeted-6 = “The clockwork. Boy in the pit, man in the watch room, and one shout for both.”
osla-greeted-6 = «El mecanismo. El rapaz al foso, el paisano al cuarto de guardia, y una sola voz para los dos».

# Can also use $person
# osla-greeted-7 = “Fill the burner and light it. What are you talking to me for?”
osla-greeted-7 = «Llene el quemador y enciéndalo. ¿Qué hace hablando conmigo?»

# osla-topics = “Not the Minister! In my bed? Is that how they live in town? My pig, with the stopper.”
osla-topics = «¡El Párroco no! ¿En mi cama? ¿Así viven en la capital? Mi gocho, el del tapón».

# osla-topics-2 = “Aye, my pig. It’s in the scullery, and the kettle’s on the range.”
osla-topics-2 = «Eso, mi gocho. Está en el lavadero, y el hervidor, en el fogón».

# osla-topics-3 = “The Minister? He’ll shift for a neep, and not for the Last Trump.”
osla-topics-3 = «¿El Párroco? Por un nabu se mueve; por las trompetas del Juicio, no».

# osla-topics-4 = “Pig first.”
osla-topics-4 = «Primero, el gocho».

# osla-topics-5 = “A piece is bread with jam on it. What else would it be? The jam’s in the press.”
osla-topics-5 = «Una pieza es pan con mermelada. ¿Qué va a ser, si no? La mermelada está en el chinero».

# osla-topics-6 = “The press. The tall thing with the door on it.”
osla-topics-6 = «El chinero. Eso alto que tiene una puerta».

# osla-topics-7 = “My sister’s grandson. He goes round and round the island like a dog in a basket. He’ll work for a piece.”
osla-topics-7 = «El nieto de mi hermana. Da vueltas y vueltas a la isla como un perro en su cesto. Por una pieza, trabaja».

# osla-topics-8 = “He wouldn’t leave with the rest. He’s lost a box, I think. He keeps looking at the strand.”
osla-topics-8 = «No quiso marchar con los demás. Para mí que perdió un baúl. No hace más que mirar a la playa».

# osla-topics-9 = “Fourteen bairns, and her wireless broken since June. She’ll steer by the light, or by guess.”
osla-topics-9 = «Catorce guajes, y la radio rota desde junio. Se guiará por el faro, o a ojo».

# osla-topics-10 = “I burned the last of it at three this morning. Yon wreck had cans on deck. They’ll be in the cave by now.”
osla-topics-10 = «Quemé lo último a las tres de la mañana. El barco ese traía bidones en cubierta. Ya estarán en la cueva».

# osla-topics-11 = “There’s an inner room. The smugglers found it every time, and they never dared show a light.”
osla-topics-11 = «Hay una sala más adentro. Los contrabandistas daban con ella siempre, y eso que nunca se atrevieron a encender una luz».

# osla-topics-12 = “One pulls in the pit, one in the watch room, both at once. I tried being both. Hence the ankle.”
osla-topics-12 = «Uno tira en el foso y otro en el cuarto de guardia, los dos a la vez. Yo probé a ser los dos. De ahí el tobillo».

# osla-topics-13 = “Red over the Teeth, white over the channel. I asked for a spare pane in the spring.”
osla-topics-13 = «Rojo sobre los Dientes, blanco sobre el canal. Pedí un cristal de repuesto en primavera».

# osla-topics-14 = “Paraffin in the burner, the clockwork wound, and a match. Forty-one years, and never dark till last night.”
osla-topics-14 = «Queroseno al quemador, cuerda al mecanismo y una cerilla. Cuarenta y un años, y nunca se apagó hasta anoche».

# osla-topics-15 = “It takes two to launch her, and you’re not one of them.”
osla-topics-15 = «Para echarlo al agua hacen falta dos, y usted no es ninguno de ellos».

# osla-topics-16 = “In the store, behind the Minister.”
osla-topics-16 = «En el almacén, detrás del Párroco».

# osla-topics-17 = “In the kirkyard, where it was last wanted.”
osla-topics-17 = «En el camposanto, donde hizo falta la última vez».

# osla-topics-18 = She is quiet for a moment. “They all got off. I watched them, with my lamp dark.”
osla-topics-18 = Calla un momento. «Salieron todos. Yo los miraba, con mi lámpara apagada».

# osla-topics-19 = “Surplus to requirements. Well. The spoons are in the press, when you’ve a minute.”
osla-topics-19 = «Que no soy de utilidad para el servicio. Bueno. Las cucharas están en el chinero, cuando tenga un minuto».

# osla-topics-20 = “I was born in this bed, and I’m not fond of being back.”
osla-topics-20 = «Nací en esta cama, y no me presta nada haber vuelto».

# osla-topics-21 = “Six houses. It would be none, without the ferry.”
osla-topics-21 = «Seis casas. Sin el transbordador, ninguna».

# osla-topics-22 = “That’ll not light the lamp.”
osla-topics-22 = «Con eso no se enciende la lámpara».

# osla-topics-23 = “Ask me in the morning.”
osla-topics-23 = «Pregúntemelo mañana».

## magnie.toml

# magnie-appearance = Magnie stands by, with jam on him.
magnie-appearance = Magnie espera órdenes, pringado de mermelada.

# magnie-appearance-2 = A boy called Magnie, according to his jersey, is kicking a stone about.
magnie-appearance-2 = Un niño llamado Magnie, según su jersey, da patadas a una piedra.

# magnie-description = Nine years old and narrow as an eel, in a jersey with his name knitted in. He looks hungry.
magnie-description = Nueve años, estrecho como una anguila, con su nombre tejido en el jersey. Tiene cara de hambre.

# magnie-fed = “Now that’s a piece,” says Magnie, and it is gone. He wipes his hands on his name. “Right. My sister’s on that boat. What do we do?”
magnie-fed = «Esto sí que es una pieza», dice Magnie, y ya no queda. Se limpia las manos en su nombre. «Bueno. En ese barco viene mi hermana. ¿Qué hacemos?»

# orders-explained = (Magnie will follow you now, and take orders: “Magnie, go north”, “Magnie, stay”, “Magnie, follow me”.)
orders-explained = (Ahora Magnie te seguirá y aceptará órdenes: «Magnie, ve al norte», «Magnie, quédate», «Magnie, sígueme»).

# magnie-unimpressed = He looks at the knight, and then at you, with pity. “A piece. To eat.”
magnie-unimpressed = Mira el caballo, y luego a ti, con lástima. «Una pieza. De comer. Pero de comer con la boca».

# magnie-unimpressed-2 = “That’s only bread. It’s not a piece till there’s jam on it.”
magnie-unimpressed-2 = «Eso es pan solo. Hasta que no lleva mermelada no es una pieza».

# magnie-unimpressed-3 = He is tempted. “It has to be on bread, or it’s stealing.”
magnie-unimpressed-3 = Le tienta. «Tiene que ir en pan; si no, es robar».

# magnie-unimpressed-4 = “That’s for pigs.”
magnie-unimpressed-4 = «Eso es para los gochos».

# magnie-unimpressed-5 = “That’s Osla’s pig. She’ll want it hot.”
magnie-unimpressed-5 = «Ese es el gocho de Osla. Lo querrá caliente».

# magnie-unimpressed-6 = “That’s not a piece.”
magnie-unimpressed-6 = «Eso no es una pieza».

# Can also use $person
# magnie-greeted = “Are you the Board? I could help you. I know everything here. But I’d need a piece first.”
magnie-greeted = «¿Usted es la Junta? Yo podía ayudar. Aquí lo sé todo. Pero antes me hacía falta una pieza».

# Can also use $person
# magnie-greeted-2 = “There’s a spider down here with a face!”
magnie-greeted-2 = «¡Aquí abajo hay una araña con cara!»

# Can also use $person
# magnie-greeted-3 = “Ready,” says Magnie. “Tell me what to do.”
magnie-greeted-3 = «Listo», dice Magnie. «Usted dirá».

# magnie-topics = “A piece of what? Just a piece. Osla makes them, only she’s in bed. She keeps the sticky part in the press.”
magnie-topics = «¿Cómo que una pieza de qué? Una pieza. Las hace Osla, pero está en la cama. Lo pegajoso lo guarda en el chinero».

# magnie-topics-2 = “Rhubarb’s best.”
magnie-topics-2 = «La mejor es la de ruibarbo».

# magnie-topics-3 = He has to sit down. “You never tried to lift the Minister! Her pig’s the stone one, in the scullery. For her feet.”
magnie-topics-3 = Tiene que sentarse. «¡No habrá intentado levantar al Párroco! Su gocho es el de barro, el del lavadero. Para los pies».

# magnie-topics-4 = “The Minister’ll do anything for a neep. They’re in the kailyard, but you need the spade.”
magnie-topics-4 = «El Párroco por un nabu hace lo que sea. Los hay en el huerto, pero hace falta la pala».

# magnie-topics-5 = “In the kitchen. With the door. Do you not have them in town?”
magnie-topics-5 = «En la cocina. Con una puerta. ¿En la capital no tienen?»

# magnie-topics-6 = “Kirkyard.”
magnie-topics-6 = «En el camposanto».

# magnie-topics-7 = “She’s in the cottage, up by the light. She’s not as cross as she sounds. Nearly, though.”
magnie-topics-7 = «Está en su casa, arriba, donde el faro. No tiene tan mal genio como parece. Pero casi».

# magnie-topics-8 = “The foreign man was digging on the strand with his hands. Then he went and sat in the boathouse.”
magnie-topics-8 = «El extranjero anduvo cavando en la playa con las manos. Luego fue a sentarse al cobertizo».

# magnie-topics-9 = “My sister’s on it. I don’t miss her.” He looks out to sea again.
magnie-topics-9 = «Ahí viene mi hermana. No la echo de menos». Vuelve a mirar al mar.

# magnie-topics-10 = “The Gloup smells of paraffin today. That’s over the cave. You’d need the boat.”
magnie-topics-10 = «Hoy el Bufón huele a queroseno. Está encima de la cueva. Hacía falta el bote».

# magnie-topics-11 = “Me and a big man could launch her, if you told us both together.”
magnie-topics-11 = «Entre un paisano grande y yo lo echábamos al agua, si nos lo manda a los dos a la vez».

# magnie-topics-12 = “I can get down the pit, where the brake is. I’m not allowed. I’d need the torch.”
magnie-topics-12 = «Yo quepo en el foso, donde el freno. No me dejan. Me hacía falta la linterna».

# magnie-topics-13 = “In the store. I’m not allowed those either.”
magnie-topics-13 = «En el almacén. Eso tampoco me lo dejan».

# magnie-topics-14 = “I slept through it,” he says bitterly.
magnie-topics-14 = «Me pilló dormido», dice con amargura.

# magnie-topics-15 = “I’m going to be keeper next.”
magnie-topics-15 = «El siguiente farero voy a ser yo».

# magnie-topics-16 = “Osla says you’ve a heart like a rubber stamp. Can I see it?”
magnie-topics-16 = «Dice Osla que usted tiene un sello de caucho en vez de corazón. ¿Me lo enseña?»

# magnie-topics-17 = “Dunno,” says Magnie.
magnie-topics-17 = «Ni idea», dice Magnie.

# magnie-topics-18 = “We’ve not done that at school.”
magnie-topics-18 = «Eso no lo dimos en la escuela».

## ilmar.toml

# ilmar-appearance = Ilmar waits, with his sleeves rolled.
ilmar-appearance = Ilmar espera, remangado.

# ilmar-appearance-2 = Ilmar sits humming in a blanket.
ilmar-appearance-2 = Ilmar tararea, sentado y envuelto en una manta.

# ilmar-description = The Anneke’s engineer, with a cap, and forearms like bollards. The tune is one that your grandmother hummed.
ilmar-description = El maquinista del Anneke, con gorra y unos antebrazos como bolardos. Esa tonada la tarareaba tu abuela.

# cap-description = A tulip, in chain stitch, by a beginner.
cap-description = Un tulipán a punto de cadeneta, obra de principiante.

# study-primer = It is meant for Sarvan seamen abroad, but works quite well backwards. As you turn the damp pages your grandmother’s kitchen comes back, word by word, with the smell of caraway. You might follow half of what {$ilmar} says, now.
study-primer = Está pensado para marinos sarvos en el extranjero, pero funciona bastante bien al revés. Según pasas las páginas húmedas va volviendo, palabra por palabra, la cocina de tu abuela, con su olor a alcaravea. Ahora quizá entiendas la mitad de lo que dice {$ilmar}.

# Can also use $thing
# reread-primer = You have had all that it can give. The last pages are pulp; the rest must come from {$ilmar}.
reread-primer = Ya te ha dado cuanto podía. Las últimas páginas son papilla; el resto tendrá que enseñártelo {$ilmar}.

# Can also use $word
# look_up = It is in no book. But your grandmother used to say it, last thing at night, with her hand on the switch.
look_up = No viene en ningún libro. Pero tu abuela lo decía todas las noches, a última hora, con la mano en el interruptor.

# Can also use $word
# look_up-2 = You had better read the phrase book from the beginning.
look_up-2 = Más vale que leas el libro de frases desde el principio.

# Can also use $word
# look_up-3 = You find nothing. It would be quicker to ask somebody.
look_up-3 = No encuentras nada. Acabarías antes preguntando a alguien.

# Can also use $thing
# sammo-unknown = If only you knew what it meant. You could ask, or look it up.
sammo-unknown = Ojalá supieras qué significa. Podrías preguntarlo, o tratar de traducirlo.

# Can also use $thing
# sammo-aimless = You would have to say what to put out.
sammo-aimless = Tendrías que decir qué quieres apagar.

# ilmar-gets-photograph = “My daughter. She hates that hat.” He dries it on his blanket for a long time, and puts it inside his cap.
ilmar-gets-photograph = «Mi hija. Odia ese sombrero». Seca la foto en la manta durante mucho rato, y se la guarda en la gorra.

# Can also use $thing
# lesson-known = You have that word already. He looks round for something new.
lesson-known = Esa palabra ya la sabes. Busca con la mirada algo nuevo.

# lesson = He names {$thing}, and you say it back until he stops wincing. He holds up two fingers: two more.
lesson = Te dice cómo se llama {$thing}, y tú lo repites hasta que deja de hacer muecas. Levanta dos dedos: faltan dos.

# lesson-2 = He names {$thing}, and tells you a short story about it. You laugh in nearly the right place. One more.
lesson-2 = Te dice cómo se llama {$thing}, y te cuenta una anécdota al respecto. Te ríes casi donde había que reírse. Falta una.

# lesson-3 = He names {$thing}, and you answer with a whole sentence that you did not know you had.
lesson-3 = Te dice cómo se llama {$thing}, y le respondes con una frase entera que no sabías que llevabas dentro.

# enlist = You tell him, in the grammar of a child of five: dark lamp, no oil, boat full of children.
#
#     He is on his feet before you have finished. “Children, on those rocks? No. We had oil on deck, and I saw the tide take it into the cave. So first this boat, and for that I need one more to push. I go where you go. Only say what to do.”
enlist = Se lo cuentas con la gramática de una criatura de cinco años: lámpara oscura, no queroseno, barco lleno de niños.

    Está en pie antes de que termines. «¿Niños, en esas rocas? No. Llevábamos queroseno en cubierta, y vi que la marea lo metía en la cueva. Así que primero este bote, y para eso necesito uno más que empuje. Voy donde tú vas. Solo di qué hago».

## sarvan.toml

# Can also use $person
# ilmar-greeted = It is Sarvan, your grandmother’s language. “Good evening. My box is under the sand, and in the box is a book for talking.”
ilmar-greeted = Es sarvo, el idioma de tu abuela. «Buenas tardes. Mi baúl está bajo la arena, y en el baúl hay un libro para hablar».

# Can also use $person
# ilmar-greeted-2 = “So you found my box! But a book is only bones. Show me three things, and I give you their names.”
ilmar-greeted-2 = «¡Así que encontraste mi baúl! Pero un libro es solo huesos. Enséñame tres cosas, y yo te doy sus nombres».

# Can also use $person
# ilmar-greeted-3 = “Into the cave with the torch, then sammo the torch, then follow the green.”
ilmar-greeted-3 = «A la cueva con la linterna, luego sammo la linterna, luego sigue el verde».

# Can also use $person
# ilmar-greeted-4 = “Say what to do, and I do it.”
ilmar-greeted-4 = «Di qué hago, y lo hago».

# ilmar-topics = He licks his finger and thumb, and pinches out an invisible candle.
ilmar-topics = Se moja el índice y el pulgar, y pellizca la llama de una vela invisible.

# ilmar-topics-2 = “Forty cans on deck. The tide took them into the cave, and one at least will be whole.”
ilmar-topics-2 = «Cuarenta bidones en cubierta. La marea los llevó a la cueva, y uno al menos estará entero».

# ilmar-topics-3 = “Sammo the torch, and follow the green. At home we call it the herring’s candle.”
ilmar-topics-3 = «Sammo la linterna, y sigue el verde. En mi tierra lo llamamos la vela del arenque».

# ilmar-topics-4 = “The boy and I together can push her. Say it to us both.”
ilmar-topics-4 = «El niño y yo juntos podemos empujarlo. Dilo a los dos».

# ilmar-topics-5 = “Put me by the heavy rope, and someone small by the brake. Then say pull, to both.”
ilmar-topics-5 = «Ponme a mí en la soga pesada, y a alguien pequeño en el freno. Luego manda tirar, a los dos».

# ilmar-topics-6 = “My Liisi made the tulips. She goes to school by a boat also.”
ilmar-topics-6 = «Los tulipanes los hizo mi Liisi. Ella también va a la escuela en barco».

# ilmar-topics-7 = “She must not go where mine went.”
ilmar-topics-7 = «No debe ir donde fue el mío».

# ilmar-topics-8 = “Nineteen years I kept that engine dry. We looked for your light, and there was only night.”
ilmar-topics-8 = «Diecinueve años tuve seca esa máquina. Buscamos tu luz, y solo había noche».

# ilmar-topics-9 = “Your grandmother was from the north. You say everything as if it were bad news.”
ilmar-topics-9 = «Tu abuela era del norte. Lo dices todo como si fuera una mala noticia».

# ilmar-topics-10 = “He brought me an onion. One of my own, but it was kind.”
ilmar-topics-10 = «Me trajo una cebolla. Era de las mías, pero fue amable».

# ilmar-topics-11 = “She shouted us ashore from the cliff, on one leg. I would sail with her.”
ilmar-topics-11 = «Nos llevó a tierra a gritos, desde el acantilado, sobre una pierna. Con ella yo navegaría».

# ilmar-topics-12 = He turns it over, and shrugs. “Ask me about engines.”
ilmar-topics-12 = Le da unas vueltas y se encoge de hombros. «Pregúntame de máquinas».

# ilmar-mimes = He points west to the strand, mimes digging, and opens his hands like a book.
ilmar-mimes = Señala al oeste, hacia la playa, hace como que cava y abre las manos como un libro.

# ilmar-mimes-2 = He opens his hands like a book, and runs a finger along the lines for you to read.
ilmar-mimes-2 = Abre las manos como un libro y recorre los renglones con un dedo, para que leas.

# ilmar-mimes-3 = He points at the things that you carry, and then at his eyes: he wants to be shown them.
ilmar-mimes-3 = Señala las cosas que llevas, y luego sus ojos: quiere que se las enseñes.

# ilmar-gives-his-name = Then he remembers his manners, thumps his chest, and gives you his name: Ilmar.
ilmar-gives-his-name = Entonces se acuerda de sus modales, se golpea el pecho y te da su nombre: Ilmar.

# Can also use $thing
# ilmar-is-proud = “There! You talk like somebody’s grandmother, but you talk. Now tell me what the trouble is.”
ilmar-is-proud = «¡Eso es! Hablas como la abuela de alguien, pero hablas. Ahora cuéntame cuál es el problema».

## hints.toml

# help = Say what to do in plain words: “look”, “examine the bell”, “take the spade and go east”. For short there are “l”, “x”, “i” for what you carry, “z” to wait, and “n”, “e”, “u” and the like. “Go to” leads back to any place that you have seen.
#
#     People matter here: “talk to Magnie”, “ask Osla about the light”, “show the folder to Osla”. Once they are willing, you can give orders to one or to several: “Magnie and the sailor, go up”.
#
#     “Hint” gives a nudge, and a second “hint” a shove. There are also “score”, “undo”, “again”, “save”, “restore”, “restart” and “quit”. Nothing that you do can spoil the game, and there is no hurry until the lamp is lit.
help = Di qué quieres hacer, con palabras sencillas: «mira», «examina la campana», «toma la pala y ve al este». Para abreviar están «m», «x», «i» para ver lo que llevas, «z» para esperar, y «n», «e», «sube» y demás. «Ir a» te lleva de vuelta a cualquier lugar que hayas visto.

    Aquí la gente importa: «habla con Magnie», «pregunta a Osla por el faro», «enseña la carpeta a Osla». Cuando estén dispuestos, podrás dar órdenes a uno o a varios: «Magnie y el marinero, subid».

    «Pista» te da un empujoncito, y otra «pista», un empujón. También están «puntos», «deshacer», «repetir», «guardar», «cargar», «reiniciar» y «terminar». Nada de lo que hagas puede estropear la partida, y no hay prisa hasta que se encienda la lámpara.

# hint = In the lamp room, cover the frame with the folder.
hint = En la sala de la lámpara, cubre el marco con la carpeta.

# hint-2 = You have been carrying something red and clear since you landed.
hint-2 = Llevas encima algo rojo y transparente desde que desembarcaste.

# hint-3 = Start with the keeper. Her cottage is north of the green, on the west side of the yard.
hint-3 = Empieza por la farera. Su casa está al norte de la campa, en el lado oeste del patio.

# hint-4 = Take the stoneware bottle from the scullery, fill it from the kettle, and give it to Osla.
hint-4 = Toma la botella de barro del lavadero, llénala con el hervidor y dásela a Osla.

# hint-5 = What else might be called a pig, and warm a bed? Look round the cottage, or ask Magnie. (“Hint” again says more.)
hint-5 = ¿A qué otra cosa, que caliente una cama, se le podría llamar gocho? Busca por la casa o pregunta a Magnie. (Otra «pista» dice más).

# hint-6 = Give the sandwich to Magnie. Carry it about, and he will find you.
hint-6 = Dale el bocadillo a Magnie. Llévalo encima, y él te encontrará.

# hint-7 = Open the kitchen cupboard, and spread the jam on the bread.
hint-7 = Abre el armario de la cocina y unta la mermelada en el pan.

# hint-8 = Magnie will help if he gets a piece. Osla knows what he means.
hint-8 = Magnie ayudará si le dan una pieza. Osla sabe a qué se refiere.

# hint-9 = Take the spade from the kirkyard, dig the turnips in the kailyard, and give the turnip to the pig.
hint-9 = Toma la pala del camposanto, desentierra los nabos del huerto y dale el nabo al cerdo.

# hint-10 = You need what is in the store. What would a pig get up for?
hint-10 = Necesitas lo que hay en el almacén. ¿Por qué cosa se levantaría un cerdo?

# hint-11 = Dig the sand on the strand, with the spade.
hint-11 = En la playa, cava en la arena con la pala.

# hint-12 = Talk to the man in the boathouse, and watch his hands.
hint-12 = Habla con el hombre del cobertizo, y fíjate en sus manos.

# hint-13 = Open the sea chest on the strand, and read the book.
hint-13 = Abre el baúl de la playa y lee el libro.

# hint-14 = Show three different things to {$ilmar}. Any will do.
hint-14 = Enséñale tres cosas distintas {DAT($ilmar)}. Sirve cualquiera.

# hint-15 = Talk to {$ilmar} again. He is offering a lesson.
hint-15 = Vuelve a hablar con {$ilmar}. Te está ofreciendo una lección.

# hint-16 = Tell Ilmar about the ferry.
hint-16 = Háblale a Ilmar del transbordador.

# hint-17 = Bring both helpers to the boathouse, and say “Magnie and Ilmar, push the boat”.
hint-17 = Lleva a tus dos ayudantes al cobertizo y di «Magnie e Ilmar, empujad el bote».

# hint-18 = The paraffin is in the cave, and the boat takes two to launch.
hint-18 = El queroseno está en la cueva, y para echar el bote al agua hacen falta dos.

# hint-19 = With the torch from the store switched on, row south and east. In the cave, switch it off.
hint-19 = Con la linterna del almacén encendida, rema al sur y luego al este. En la cueva, apágala.

# hint-20 = Row to the cave with a light. Then what did Ilmar mean by “sammo”? You could ask him, or look it up.
hint-20 = Rema hasta la cueva con una luz. Y después, ¿qué quiso decir Ilmar con «sammo»? Podrías preguntárselo, o tratar de traducirlo.

# hint-21 = Go northeast from the sea cave, switch on the torch, and take the can.
hint-21 = Desde la cueva marina, ve al noreste, enciende la linterna y toma el bidón.

# hint-22 = At the foot of the tower, give Magnie the lit torch and say “Magnie, go down”. Take Ilmar up to the watch room, and say “Magnie and Ilmar, pull the rope”.
hint-22 = Al pie de la torre, dale a Magnie la linterna encendida y di «Magnie, baja». Sube con Ilmar al cuarto de guardia y di «Magnie e Ilmar, tirad de la soga».

# hint-23 = The card in the tower’s watch room says how to wind the clockwork. Who is small, who is strong, and who will need a light?
hint-23 = El cartel del cuarto de guardia de la torre explica cómo dar cuerda al mecanismo. ¿Quién es pequeño, quién es fuerte y quién va a necesitar una luz?

# hint-24 = Take the paraffin up to the lamp room, and fill the burner.
hint-24 = Sube el queroseno a la sala de la lámpara y llena el quemador.

# hint-25 = Light the burner, with the matches from the store.
hint-25 = Enciende el quemador con las cerillas del almacén.

## teamwork.toml

# heave = {$actor} {-heave} at {$thing}.
heave = {$actor} {-hacer} fuerza con {$thing}.

### Write each message under its comment, with the same id. Keep the comment: `wordglass check`
### compares it with the original, and tells you when that has changed.
###
### {$thing} is a name, and {A($thing)}, {DAT($thing)} and the like give it features. {VERB("lemma")}
### agrees with its subject, and {AGREE("lemma", $thing)} with that value. The text of a rule can
### always use $actor, and that of a thing $self too. Indent every line of a message but the first.

## world.toml

# title = A Light for the Kittiwake
title = Ein Licht für die Kittiwake

# intro = The Lights Board has sent you to Orrin Holm to count the spoons and close the lighthouse. It should not take long. The light went out by itself last night, and a freighter is on the rocks to prove it.
#
#     “Keeper’s broke her ankle,” says the man who lands you. “And the Kittiwake’s due tonight, with all the bairns home from school, and no way to turn her back. Somebody ought to get that lamp lit.”
#
#     He looks round the empty jetty, and then for some time at you. Then he starts his engine.
#
#     (Type “help” to learn how to play, and “hint” whenever you want a nudge.)
intro = Das Leuchtfeueramt hat dich nach Orrin Holm geschickt, um die Löffel zu zählen und den Leuchtturm stillzulegen. Lange dürfte das nicht dauern. Das Feuer ist letzte Nacht von allein ausgegangen, und zum Beweis liegt ein Frachter auf den Klippen.

    „Die Wärtersche hat sich den Knöchel gebrochen“, sagt der Mann, der dich an Land setzt. „Und heut Nacht kommt die Kittiwake, mit all den Lütten von der Schule, und zurückrufen kann sie keiner. Müsste mal einer die Lampe anmachen.“

    Er sieht sich auf dem leeren Anleger um und dann längere Zeit dich an. Dann wirft er den Motor an.

    („Hilfe“ erklärt, wie man spielt, und „Tipp“ gibt dir jederzeit einen Stups.)

# not-followed = {$actor} {-listen} hard, and {-shrug}. You know too little of the language to give orders.
not-followed = {$actor} {VERB("hören")} angestrengt zu und {-zucken} mit den Schultern. Zum Befehlen kannst du die Sprache zu wenig.

# won = You have brought the Kittiwake home, with {$score} points out of 100, in {$turns} turns.
won = Du hast die Kittiwake heimgebracht, mit {$score} von 100 Punkten in {$turns} Zügen.

# Can also use $turns
# lost = The Kittiwake is lost. You scored {$score} points out of 100. “Undo” will turn back the clock.
lost = Die Kittiwake ist verloren. Du hast {$score} von 100 Punkten erreicht. „Rückgängig“ dreht die Uhr zurück.

# score-out-of = You have {$score} points out of 100.
score-out-of = Du hast {$score} von 100 Punkten.

# player-description = An Assistant Inspector of Lights, second class, who has never so far seen one lit.
player-description = Ein Leuchtfeuer-Hilfsinspektor zweiter Klasse, der noch nie eines hat brennen sehen.

# coat-description = It was sold to you as showerproof.
coat-description = Er wurde dir als regenfest verkauft.

# folder-description = Board issue: a big stiff sleeve of clear red celluloid. Through it you can read the closure order, which looks as though it were on fire.
folder-description = Amtliche Ausstattung: eine große, steife Hülle aus durchsichtigem rotem Zelluloid. Durch sie hindurch kannst du die Stilllegungsverfügung lesen; sie sieht aus, als stünde sie in Flammen.

# closure-description = “The light at Orrin Holm, being surplus to requirements, shall be discontinued. The officer will recover: lens, one; kettle, one; spoons, three.” It wants only your signature.
closure-description = „Das Leuchtfeuer Orrin Holm ist, da entbehrlich, einzustellen. Der Beamte hat einzuziehen: Linse, eine; Kessel, einen; Löffel, drei.“ Es fehlt nur noch deine Unterschrift.

# notes-description = Left to you by the last inspector, who retired early. “The islanders appear to speak our language. Do not be taken in. A BAIRN is a child, and a NEEP is a turnip. A PRESS is a cupboard. If you are asked for a thing and the request seems mad, it is some other thing. Ask one of them what the other meant.”
notes-description = Vom letzten Inspektor geerbt, der vorzeitig in den Ruhestand ging. „Die Insulaner scheinen unsere Sprache zu sprechen. Lassen Sie sich nicht täuschen. LÜTTE sind Kinder, und eine WRUKE ist eine Steckrübe. Ein SCHAPP ist ein Schrank. Verlangt man etwas von Ihnen und der Wunsch klingt verrückt, so ist etwas anderes gemeint. Fragen Sie den einen, was der andere wollte.“

# keep-papers = You signed for that folder. It would take an emergency to part you from it.
keep-papers = Du hast für die Mappe quittiert. Nur ein Notfall könnte dich von ihr trennen.

# sign-nothing = That can wait until the ferry is in.
sign-nothing = Das hat Zeit, bis die Fähre da ist.

# Can also use $thing
# count-spoons = Three. That is half your errand done.
count-spoons = Drei. Damit ist dein Auftrag zur Hälfte erledigt.

# sea-description = Slate grey, and breathing slowly, like something asleep.
sea-description = Schiefergrau und langsam atmend, wie etwas, das schläft.

# sky-description = A northern dusk, in no hurry. There is a long yellow crack of day left in the west.
sky-description = Eine nordische Dämmerung, die es nicht eilig hat. Im Westen steht noch ein langer gelber Spalt Tag.

# sky-description-2 = The yellow has gone out of the west, and the first star is showing.
sky-description-2 = Das Gelb im Westen ist fort, und der erste Stern zeigt sich.

# sky-description-3 = Night, and no moon.
sky-description-3 = Nacht, und kein Mond.

# island-description = Half a mile of grass, with a lighthouse to hold it down. It is something that you could be fond of.
island-description = Eine halbe Meile Gras, mit einem Leuchtturm beschwert, damit sie nicht wegweht. Man könnte sie lieb gewinnen.

# lighthouse-description = Ninety feet of whitewash, with a dark glass head. It looks as if it is holding its breath.
lighthouse-description = Siebenundzwanzig Meter Tünche mit einem dunklen Kopf aus Glas. Er sieht aus, als hielte er den Atem an.

# reef-description = They call it the Teeth. It runs half a mile out to the west, mostly just under the water.
reef-description = Man nennt es die Zähne. Es zieht sich eine halbe Meile nach Westen, meist knapp unter Wasser.

# wreck-description = The Anneke, of Sarva, with her bows in the air. Your grandmother came from Sarva. She left you a clock and about forty words.
wreck-description = Die Anneke aus Sarva, den Bug in der Luft. Deine Großmutter kam aus Sarva. Sie hat dir eine Uhr und etwa vierzig Wörter hinterlassen.

## shore.toml

# jetty-description = A thumb of wet stone stuck out into the sea. A track climbs north towards the lighthouse. There is a boathouse to the east, and to the west a strand, with the wreck lying off it on the reef.
jetty-description = Ein Daumen aus nassem Stein, in die See hinausgestreckt. Ein Weg steigt nach Norden zum Leuchtturm an. Im Osten steht ein Bootshaus, im Westen liegt ein Strand und davor, auf dem Riff, das Wrack.

# track-description = Two ruts, worn in the stone by a hundred years of paraffin going up the hill.
track-description = Zwei Rinnen, die hundert Jahre Petroleum auf dem Weg bergauf in den Stein gefahren haben.

# boathouse_outside-description = A tarred shed, east of here. Somebody inside is humming.
boathouse_outside-description = Ein geteerter Schuppen, östlich von hier. Drinnen summt jemand.

# boatman-description = He is a dot already, and not a sorry one.
boatman-description = Er ist nur noch ein Punkt, und kein reuiger.

# bell-appearance = A brass bell hangs from a post.
bell-appearance = An einem Pfahl hängt eine Messingglocke.

# bell-description = It is rung when the ferry is safely in, and at no other time.
bell-description = Sie wird geläutet, wenn die Fähre sicher angekommen ist, und sonst nie.

# Can also use $thing
# ring-bell = That is for when the ferry is in. Earn it.
ring-bell = Die ist für den Augenblick, wenn die Fähre da ist. Verdien ihn dir.

# strand-description = A curve of white sand, strewn with wreckage and somewhat dug. The jetty is east, and the dunes rise north to the kirkyard.
strand-description = Ein Bogen aus weißem Sand, mit Treibgut übersät und stellenweise umgegraben. Der Anleger liegt im Osten, und nach Norden steigen die Dünen zum Kirchhof an.

# strand-description-2 = A curve of white sand, strewn with wreckage. Last night’s gale has heaped a long, oddly square drift against the dunes. The jetty is east, and the kirkyard north.
strand-description-2 = Ein Bogen aus weißem Sand, mit Treibgut übersät. Der Sturm der letzten Nacht hat vor den Dünen eine lange, seltsam eckige Sandwehe aufgehäuft. Der Anleger liegt im Osten, der Kirchhof im Norden.

# sand-description = There is a chest-shaped hole in it.
sand-description = Darin ist ein Loch in Form einer Kiste.

# sand-description-2 = Sand does not have corners as a rule. It is packed hard, and would need a spade.
sand-description-2 = Sand hat in der Regel keine Ecken. Er ist festgebacken; man bräuchte einen Spaten.

# wreckage-description = Planks, weed and several thousand onions. Anything heavier has gone under the sand.
wreckage-description = Planken, Tang und mehrere Tausend Zwiebeln. Alles Schwerere steckt unter dem Sand.

# chest-description = Tin, painted blue, with some careful tulips on the lid.
chest-description = Blech, blau gestrichen, mit ein paar gewissenhaften Tulpen auf dem Deckel.

# primer-description = Damp, and much underlined.
primer-description = Feucht und voller Unterstreichungen.

# photograph-description = A girl of eight or so, scowling, in a school hat.
photograph-description = Ein Mädchen von etwa acht Jahren, mit Schulhut und finsterer Miene.

# search-sand = A hand’s depth down, your nails scrape on tin. You will have to dig.
search-sand = Eine Handbreit tief kratzen deine Nägel über Blech. Du wirst graben müssen.

# green-description = The middle of the island, and the only flat part. Six shuttered houses stand round a well. The track runs north to the lighthouse yard and south to the jetty. The kirkyard is west, the headland east.
green-description = Die Mitte der Insel und ihr einziges ebenes Stück. Sechs Häuser stehen mit geschlossenen Läden um einen Brunnen. Der Weg führt nach Norden zum Leuchtturmhof und nach Süden zum Anleger. Im Westen liegt der Kirchhof, im Osten die Landspitze.

# houses-description = Everyone fit to row has taken the freighter’s crew to the mainland. Through a shutter you can see a small bed, made up fresh, with the corner turned down.
houses-description = Wer rudern kann, bringt die Mannschaft des Frachters aufs Festland. Durch einen Fensterladen siehst du ein kleines Bett, frisch bezogen, die Decke schon aufgeschlagen.

# well-description = Covered with an iron grating, ever since Magnie learned to walk.
well-description = Mit einem Eisengitter abgedeckt, seit Magnie laufen kann.

# nobody-home = Nobody is home.
nobody-home = Es ist niemand zu Hause.

# kirkyard-description = A roofless kirk, and a few rows of gravestones leaning away from the wind. The green is east, and the strand lies south.
kirkyard-description = Eine Kirche ohne Dach und ein paar Reihen Grabsteine, die sich vom Wind weglehnen. Der Anger liegt im Osten, der Strand im Süden.

# kirk-description = Four walls and a congregation of nettles.
kirk-description = Vier Mauern und eine Gemeinde von Brennnesseln.

# graves-description = Drowned, drowned, lost at sea, drowned. Then comes the year that the light was built, and after that they die of all sorts of things.
graves-description = Ertrunken, ertrunken, auf See geblieben, ertrunken. Dann kommt das Jahr, in dem der Leuchtturm gebaut wurde, und von da an sterben sie an allem Möglichen.

# spade-description = The sexton’s. It does not get the use that it once did.
spade-description = Er gehört dem Totengräber und hat nicht mehr so viel zu tun wie früher.

# Can also use $thing, $tool
# dig-graves = The idea is to keep people out of there.
dig-graves = Du sollst ja gerade dafür sorgen, dass da niemand hineinkommt.

# headland-description = Short turf, and then a long drop. A split in the ground, the Gloup, sighs with every wave. Far below to the south, a cave opens in the foot of the cliff. The green is back to the west.
headland-description = Kurzes Gras und dann ein langer Fall. Ein Spalt im Boden, der Püster, seufzt bei jeder Welle. Tief unten im Süden öffnet sich am Fuß des Kliffs eine Höhle. Nach Westen geht es zurück zum Anger.

# gloup-description = It goes down to some sea cave, and is too narrow to follow. Its breath smells of paraffin.
gloup-description = Er führt in irgendeine Meereshöhle hinab und ist zu eng für dich. Sein Atem riecht nach Petroleum.

# gloup-description-2 = It goes down to the Parlour, and is too narrow to follow.
gloup-description-2 = Er führt in die Schmugglerstube hinab und ist zu eng für dich.

# cliff-description = The tide sets straight from the wreck into that cave. Only a boat could follow it.
cliff-description = Die Strömung läuft vom Wrack geradewegs in diese Höhle. Nur ein Boot könnte ihr folgen.

# Can also use $way
# no-descent = Only a boat could reach the cave.
no-descent = Zur Höhle kommt man nur mit einem Boot.

# gloup-breath = Up the Gloup comes a whiff of paraffin, and the clonk of a can nudging a rock.
gloup-breath = Aus dem Püster steigt ein Hauch Petroleum und das Klonk eines Kanisters, der an einen Felsen stupst.

# long-way-down = The Board would only send somebody else.
long-way-down = Das Amt würde nur jemand anderen schicken.

## croft.toml

# yard-description = A square of swept flagstones at the foot of the lighthouse, whose door is north. The keeper’s cottage is west, the store east, and the green south.
yard-description = Ein Viereck aus gefegten Steinplatten am Fuß des Leuchtturms, dessen Tür im Norden liegt. Die Kate der Wärterin steht im Westen, das Lager im Osten, und im Süden liegt der Anger.

# flagstones-description = Swept yesterday, by somebody with two good ankles.
flagstones-description = Gestern gefegt, von jemandem mit zwei heilen Knöcheln.

# cottage-description = Low and white, with its back to the weather. The way in is west.
cottage-description = Niedrig und weiß, mit dem Rücken zum Wetter. Hinein geht es nach Westen.

# store_door-description = It opens outwards, or would, but for the pig.
store_door-description = Sie geht nach außen auf, oder ginge, wenn das Schwein nicht wäre.

# store_door-description-2 = Green, and well rubbed at pig height.
store_door-description-2 = Grün, und in Schweinehöhe blank gescheuert.

# minister-appearance = The black pig is in a corner, thinking about turnips.
minister-appearance = Das schwarze Schwein liegt in einer Ecke und sinnt über Rüben nach.

# minister-appearance-2 = An enormous black pig lies asleep against the store door.
minister-appearance-2 = Ein gewaltiges schwarzes Schwein schläft vor der Lagertür.

# minister-description = The Minister looks at you as at a promising convert.
minister-description = Der Pastor betrachtet dich wie einen vielversprechenden Konfirmanden.

# minister-description-2 = Thirty stone, black, with a white collar. He is known as the Minister. Only his appetite is awake.
minister-description-2 = Knapp vier Zentner, schwarz, mit weißem Kragen. Man nennt ihn den Pastor. Wach ist nur sein Appetit.

# Can also use $thing, $key
# minister-blocks = The door opens half an inch and meets pig. He will need a reason to move.
minister-blocks = Die Tür geht einen Fingerbreit auf und stößt auf Schwein. Es wird einen Grund brauchen, sich zu bewegen.

# minister-immovable = He weighs thirty stone, and does not stir. Can she really want this in her bed?
minister-immovable = Er wiegt knapp vier Zentner und rührt sich nicht. Will sie den wirklich in ihrem Bett haben?

# minister-immovable-2 = He weighs thirty stone. You would do better to appeal to his stomach.
minister-immovable-2 = Er wiegt knapp vier Zentner. Wende dich lieber an seinen Magen.

# minister-fed = One eye opens. The Minister rises, a section at a time, accepts the turnip, and bears it off to a corner to say grace. The store door is clear.
minister-fed = Ein Auge öffnet sich. Der Pastor erhebt sich abschnittsweise, nimmt die Steckrübe entgegen und trägt sie zum Tischgebet in eine Ecke. Die Lagertür ist frei.

# Can also use $person, $thing
# minister-is-fed = You have nothing that he would get up for. A turnip might do it.
minister-is-fed = Du hast nichts, wofür er aufstehen würde. Eine Steckrübe könnte es tun.

# minister-declines = The snout works briefly. It was hoping for a turnip.
minister-declines = Der Rüssel arbeitet kurz. Er hatte auf eine Steckrübe gehofft.

# minister-grunts = He grunts, on a falling note.
minister-grunts = Er grunzt, mit fallendem Ton.

# minister-grunts-2 = He hears you out, and sighs.
minister-grunts-2 = Er lässt dich ausreden und seufzt.

# minister-grunts-3 = An ear moves.
minister-grunts-3 = Ein Ohr bewegt sich.

# store-description = A cold stone room, with a shelf along one wall and the oil tank along the other. The yard is west.
store-description = Ein kalter Raum aus Stein, mit einem Regal an der einen Wand und dem Öltank an der anderen. Der Hof liegt im Westen.

# tank-description = Bone dry. Tied to the tap is a card: “No further deliveries. By order of the Board.” The initials are yours.
tank-description = Knochentrocken. Am Hahn hängt ein Zettel: „Keine weiteren Lieferungen. Auf Anordnung des Amtes.“ Das Namenskürzel ist deins.

# card-description = You remember initialling it. It was just before lunch.
card-description = Du weißt noch, wie du ihn abgezeichnet hast. Es war kurz vor der Mittagspause.

# shelf-description = Scrubbed deal.
shelf-description = Gescheuertes Kiefernholz.

# torch-description = Heavy, waterproof, and lightly chewed.
torch-description = Schwer, wasserdicht und leicht angekaut.

# matches-description = Lifeboat matches, for the great lamp. Each is good for about three seconds.
matches-description = Sturmstreichhölzer, für die große Lampe. Jedes hält etwa drei Sekunden.

# save-matches = They are ready when you are. Just light the burner.
save-matches = An ihnen soll es nicht liegen. Zünde einfach den Brenner an.

# save-matches-2 = Three seconds of light would not help. You keep them for the great lamp.
save-matches-2 = Drei Sekunden Licht würden nicht helfen. Du hebst sie für die große Lampe auf.

# kailyard-description = A garden the size of a tablecloth, inside a wall as high as your head. There is a row of kail and a row of turnips. The kitchen is east.
kailyard-description = Ein Garten von der Größe eines Tischtuchs, hinter einer mannshohen Mauer. Es gibt eine Reihe Grünkohl und eine Reihe Steckrüben. Die Küche liegt im Osten.

# garden_wall-description = Built against the wind, and heightened against the pig.
garden_wall-description = Gegen den Wind gebaut und gegen das Schwein erhöht.

# kail-description = Even the pig will not eat it.
kail-description = Den frisst nicht einmal das Schwein.

# turnip_row-description = The rest are no bigger than marbles.
turnip_row-description = Die übrigen sind nicht größer als Murmeln.

# turnip_row-description-2 = One is a monster. The ground is like iron, and would need a spade.
turnip_row-description-2 = Eine ist ein Ungetüm. Der Boden ist hart wie Eisen; man bräuchte einen Spaten.

# turnip-description = Purple, and as big as a head. A pig would cross a yard for it.
turnip-description = Violett und kopfgroß. Dafür würde ein Schwein einen ganzen Hof überqueren.

# pull-turnip = The tops come off in your hand. It will have to be dug, with a spade.
pull-turnip = Du behältst das Kraut in der Hand. Die Rübe muss ausgegraben werden, mit einem Spaten.

## cottage.toml

# kitchen-description = Warm, low and brown. A range mutters at one end, and a box bed is built into the other. Between them are a table and a tall cupboard. The scullery is north, the kailyard west, and the yard east.
kitchen-description = Warm, niedrig und braun. Am einen Ende brummelt ein Herd, ins andere ist ein Schrankbett eingebaut. Dazwischen stehen ein Tisch und ein hoher Schrank. Die Spülküche liegt im Norden, der Kohlgarten im Westen, der Hof im Osten.

# range-description = Black iron, burning peat. It has not been out since the old king died.
range-description = Schwarzes Eisen, mit Torf befeuert. Er ist seit dem Tod des alten Königs nicht ausgegangen.

# kettle-description = Kettle, one. It is full, and just off the boil.
kettle-description = Kessel, einer. Er ist voll und hat eben noch gekocht.

# bed-description = A sort of wardrobe for sleeping in, with a quilt. It would not hold a pig.
bed-description = Eine Art Kleiderschrank zum Schlafen, mit Steppdecke. Ein Schwein würde nicht hineinpassen.

# table-description = Scrubbed nearly white.
table-description = Fast weiß gescheuert.

# loaf-description = The heel of a loaf, ready sliced. It is dull stuff without something spread on it.
loaf-description = Das Ende eines Brotlaibs, schon aufgeschnitten. Ohne Aufstrich eine trübe Angelegenheit.

# chessman-description = A whalebone knight. Osla plays the next lighthouse by radio, and has just taken it.
chessman-description = Eine Schachfigur aus Walbein: der Springer, mit Ross und Reiter. Osla spielt über Funk gegen den nächsten Leuchtturm und hat ihn gerade geschlagen.

# cupboard-description = Made from the door of some ship’s saloon. It still says GENTLEMEN.
cupboard-description = Aus einer Salontür irgendeines Schiffes gezimmert. Es steht noch HERREN darauf.

# jam-description = Rhubarb, and kept on the top shelf for a reason.
jam-description = Rhabarber, und nicht ohne Grund im obersten Fach verwahrt.

# spoons-description = Stamped PROPERTY OF THE LIGHTS BOARD.
spoons-description = Mit der Prägung EIGENTUM DES LEUCHTFEUERAMTES.

# sandwich-description = Two inches thick and leaking at one side.
sandwich-description = Drei Finger dick und an einer Seite leck.

# Can also use $thing, $base
# spread-unfit = That would only make a mess.
spread-unfit = Das gäbe nur eine Schmiererei.

# Can also use $thing, $base
# spread = You empty the jar over the bread and fold it shut. You now have a jam sandwich.
spread = Du leerst das Glas über dem Brot aus und klappst es zu. Jetzt hast du ein Marmeladenbrot.

# Can also use $dish, $rest
# prepare-other = You would not know where to begin.
prepare-other = Du wüsstest nicht, wo du anfangen solltest.

# Can also use $dish, $rest
# prepare-made = You have made the only one that there was bread for.
prepare-made = Das Brot hat nur für das eine gereicht.

# Can also use $dish, $rest
# prepare-lacking = You would need bread, and something sweet to go on it.
prepare-lacking = Du bräuchtest Brot und etwas Süßes zum Draufstreichen.

# Can also use $thing, $tool
# loaf-cut = It is sliced already, and only wants something on it.
loaf-cut = Es ist schon geschnitten; es muss nur noch etwas darauf.

# Can also use $thing, $key
# jam-open = The lid is loose already. Somebody has been at it.
jam-open = Der Deckel sitzt schon locker. Da war jemand dran.

# Can also use $thing
# go-hungry = Somebody on this island wants that more than you do.
go-hungry = Jemand auf dieser Insel hat das nötiger als du.

# scullery-description = A stone sink, a mangle, and a smell of yellow soap. The kitchen is south.
scullery-description = Ein Spülstein, eine Mangel und der Geruch von Kernseife. Die Küche liegt im Süden.

# sink-description = One tap, cold, and a brick of soap.
sink-description = Ein Hahn, kalt, und ein Ziegel Seife.

# mangle-description = It has flattened the shirts of nine keepers.
mangle-description = Sie hat die Hemden von neun Wärtern geplättet.

# bottle-description = Fat, stoppered, and almost too hot to hold.
bottle-description = Dick, verstöpselt und fast zu heiß zum Anfassen.

# bottle-description-2 = A hot-water bottle, empty. It is fat and pinkish, and lies on its side on four stubby feet, with a round stopper at the front like a snout.
bottle-description-2 = Eine Wärmflasche, leer. Sie ist dick und rosig und liegt auf vier Stummelfüßen, vorn mit einem runden Stöpsel wie ein Rüssel.

# Can also use $thing
# warm-already = It is full, and very hot.
warm-already = Sie ist voll und sehr heiß.

# Can also use $thing
# warm-cold = It needs hot water. There was a kettle in the kitchen.
warm-cold = Dazu braucht es heißes Wasser. In der Küche stand ein Kessel.

# Can also use $thing
# warm = You fill the bottle from the kettle, and screw in its snout. It grows hot in your arms.
warm = Du füllst die Flasche aus dem Kessel und schraubst ihr den Rüssel an. Sie wird heiß in deinen Armen.

# Can also use $thing, $support
# bottle-on-range = It would crack. Better to fill it from the kettle.
bottle-on-range = Sie würde springen. Füll sie lieber aus dem Kessel.

# kettle-is-ready = The kettle is full, and hot. It only wants something to be poured into.
kettle-is-ready = Der Kessel ist voll und heiß. Es fehlt nur etwas, wo man das Wasser hineingießen kann.

# open-bottle = It is better as it is.
open-bottle = Sie bleibt besser, wie sie ist.

# open-bottle-2 = The stopper turns easily. The bottle only wants filling.
open-bottle-2 = Der Stöpsel dreht sich leicht. Die Flasche muss nur gefüllt werden.

## sea.toml

# boathouse-description = Tar, rope and rafters. A slipway runs south into the sea, and the jetty is back to the west.
boathouse-description = Teer, Tauwerk und Dachbalken. Eine Rampe führt nach Süden in die See, und nach Westen geht es zurück zum Anleger.

# slipway-description = Twenty feet of weedy stone, sloping south.
slipway-description = Sechs Meter algiger Stein, nach Süden abfallend.

# rafters-description = Hung with tarry rope, all of it too rotten to trust and too good to throw away.
rafters-description = Mit teerigem Tauwerk behängt, alles zu morsch zum Benutzen und zu schade zum Wegwerfen.

# boat-appearance = A rowing boat sits high and dry at the top of the slip.
boat-appearance = Oben auf der Rampe liegt ein Ruderboot hoch und trocken.

# boat-appearance-2 = The rowing boat bobs at the water’s edge.
boat-appearance-2 = Das Ruderboot dümpelt am Ufer.

# boat-appearance-3 = The boat rocks under you.
boat-appearance-3 = Das Boot schaukelt unter dir.

# boat-description = She floats like a gull. Get in, and name a direction.
boat-description = Es schwimmt wie eine Möwe. Steig ein und nenne eine Richtung.

# boat-description-2 = Small, but built like a church. It would take two besides you, pushing together, to shift her.
boat-description-2 = Klein, aber gebaut wie eine Kirche. Um es zu bewegen, müssten außer dir noch zwei da sein und gemeinsam schieben.

# oars-description = Tied to the boat, by someone who had met visitors before.
oars-description = Am Boot festgebunden, von jemandem, der schon einmal Besuch hatte.

# Can also use $way
# row-ashore = You would need a boat.
row-ashore = Dazu bräuchtest du ein Boot.

# Can also use $way
# row-aimless = Name a direction to row in.
row-aimless = Sag, in welche Richtung du rudern willst.

# Can also use $thing
# boat-afloat = She is afloat already. Get in, and name a direction.
boat-afloat = Es schwimmt schon. Steig ein und nenne eine Richtung.

# boat-launches = The boat groans, thinks about it, and runs down the slip into the sea. She has room for one, and a cargo.
#
#     “Take a torch, to get in,” says Ilmar. “But we have such caves at home, and you will not find the way by looking. When you are inside, sammo the torch. Then follow the green.” Sammo is a new one on you.
boat-launches = Das Boot ächzt, überlegt es sich und läuft die Rampe hinab in die See. Es hat Platz für eine Person und etwas Fracht.

    „Nimm eine Taschenlampe mit, um hineinzukommen“, sagt Ilmar. „Aber solche Höhlen haben wir zu Hause auch, und mit Hinsehen findest du den Weg nicht. Wenn du drinnen bist, sammo die Lampe. Dann folge dem Grün.“ Sammo ist dir neu.

# boat-sticks = She rocks, and settles. It needs both your helpers at once: “Magnie and Ilmar, push the boat”.
boat-sticks = Es ruckt und sackt zurück. Beide Helfer müssen gleichzeitig ran: „Magnie und Ilmar, schiebt das Boot“.

# boat-sticks-2 = She rocks, and settles. It would take two people who know boats, pushing together.
boat-sticks-2 = Es ruckt und sackt zurück. Da müssten zwei gemeinsam schieben, die etwas von Booten verstehen.

# crew-stays-ashore = There is room in the boat for only one, and it had better be you.
crew-stays-ashore = Im Boot ist nur für eine Person Platz, und die bist besser du.

# Can also use $way
# boat-is-dry = You cannot swim, and the boat is not in the water.
boat-is-dry = Du kannst nicht schwimmen, und das Boot ist nicht im Wasser.

# Can also use $way
# board-first = You cannot swim.
board-first = Du kannst nicht schwimmen.

# Can also use $way
# land-first = The boat stays here.
land-first = Das Boot bleibt hier.

# stay-aboard = You cannot swim. It was not asked at the interview.
stay-aboard = Du kannst nicht schwimmen. Danach wurde bei der Einstellung nicht gefragt.

# sound-description = The swell lifts you and sets you down. The boathouse is north, and the reef grumbles to the west. To the east the tide slides under the cliff, into the mouth of a cave.
sound-description = Die Dünung hebt dich an und setzt dich wieder ab. Das Bootshaus liegt im Norden, und im Westen grollt das Riff. Im Osten gleitet die Flut unter das Kliff, in den Eingang einer Höhle.

# Can also use $way
# avoid-reef = One wreck is enough.
avoid-reef = Ein Wrack genügt.

# Can also use $way
# cave-needs-light = The mouth of the cave is black and full of rocks. You would need a light to get in.
cave-needs-light = Der Eingang der Höhle ist schwarz und voller Felsen. Ohne Licht kommst du nicht hinein.

# cave-description = The wet walls dazzle, but you know now where the low arch is: northeast. Open water is west.
cave-description = Die nassen Wände blenden, aber du weißt jetzt, wo der niedrige Bogen ist: im Nordosten. Im Westen liegt das offene Wasser.

# cave-description-2 = The torch glares back at you from wet walls, folded like curtains. Any fold might hide a passage, and in this dazzle they all look alike. Open water is west.
cave-description-2 = Die Taschenlampe gleißt dir von nassen Wänden entgegen, die wie Vorhänge gefaltet sind. Jede Falte könnte einen Durchgang verbergen, und in diesem Geflimmer sehen alle gleich aus. Im Westen liegt das offene Wasser.

# folds-description = The arch is to the northeast, behind a fold of rock.
folds-description = Der Bogen liegt im Nordosten, hinter einer Felsfalte.

# folds-description-2 = Glitter and black shadow, all jumping as the boat moves. The torch hides more than it shows.
folds-description-2 = Glitzern und schwarze Schatten, und alles springt, wenn das Boot sich bewegt. Die Taschenlampe verbirgt mehr, als sie zeigt.

# cave_water-description = The tide is going somewhere, but you cannot see where. In the shadow of the boat, you think you catch a green spark.
cave_water-description = Die Strömung will irgendwohin, aber du siehst nicht, wohin. Im Schatten des Bootes meinst du einen grünen Funken zu erhaschen.

# Can also use $way
# cave-baffles = You row at a likely shadow, and it turns out to be rock.
cave-baffles = Du ruderst auf einen vielversprechenden Schatten zu, und er erweist sich als Fels.

# Can also use $person
# green-too-faint = You lose it at once in the glare of the torch.
green-too-faint = Im grellen Schein der Taschenlampe verlierst du es sofort.

# sea-fire = Then your eyes open properly, and the sea is alight. Green fire drips from the oars. Every ripple is drawn in it, and the tide is a shining road that bends away northeast, under a low arch that you had taken for a shadow.
sea-fire = Dann gehen dir die Augen richtig auf, und die See brennt. Grünes Feuer tropft von den Riemen. Jede Welle ist damit nachgezogen, und die Strömung ist eine leuchtende Straße, die nach Nordosten abbiegt, unter einem niedrigen Bogen hindurch, den du für einen Schatten gehalten hattest.

# admire_sea_fire = Millions of small lives, each with its own lamp. They stream away northeast, under the arch.
admire_sea_fire = Millionen kleiner Leben, jedes mit eigener Lampe. Sie ziehen nach Nordosten davon, unter dem Bogen hindurch.

# Can also use $thing
# hold-torch-to-douse = You would never find it again.
hold-torch-to-douse = Du würdest sie nie wiederfinden.

# nothing-lost-in-the-dark = This is no place to let go of {$thing}.
nothing-lost-in-the-dark = Das ist nicht der Ort, um {ACC($thing)} aus der Hand zu geben.

# parlour-description = A round chamber with a beach of shingle, where the sea puts everything that it is keeping for later. A thread of air comes down from the Gloup. The arch is southwest.
parlour-description = Eine runde Kammer mit einem Kiesstrand, auf dem die See alles ablegt, was sie für später aufhebt. Vom Püster kommt ein dünner Luftzug herab. Der Bogen liegt im Südwesten.

# shingle-description = Pebbles, corks, and eleven left boots.
shingle-description = Kiesel, Korken und elf linke Stiefel.

# arch-description = Air gets in by the Gloup, and boats by the arch to the southwest.
arch-description = Die Luft kommt durch den Püster herein, Boote durch den Bogen im Südwesten.

# can-description = Two gallons, from the Anneke’s deck cargo. It would keep the great lamp burning until morning.
can-description = Zehn Liter, aus der Decksladung der Anneke. Damit würde die große Lampe bis zum Morgen brennen.

# Can also use $way
# parlour-landfall = The keel grates on shingle, and the green fire dies. Something metal is knocking close by. You could use the torch now.
parlour-landfall = Der Kiel knirscht auf Kies, und das grüne Feuer erlischt. Ganz in der Nähe klopft etwas aus Metall. Jetzt wäre die Taschenlampe nützlich.

# can-stays-shut = Every drop of that is for the burner in the lamp room.
can-stays-shut = Jeder Tropfen davon ist für den Brenner im Laternenraum.

## tower.toml

# tower_door-description = Iron, with forty coats of paint. The keeper has the key.
tower_door-description = Eisen, unter vierzig Anstrichen. Den Schlüssel hat die Wärterin.

# tower_foot-description = A round room, ringing with quiet. A stair winds up the wall, and through the middle of everything runs an open shaft that carries each whisper from top to bottom. A very small hatch leads down. The yard is south.
tower_foot-description = Ein runder Raum, in dem die Stille hallt. Eine Treppe windet sich an der Wand empor, und mitten durch alles läuft ein offener Schacht, der jedes Flüstern von oben bis unten trägt. Eine sehr kleine Luke führt hinab. Der Hof liegt im Süden.

# shaft-description = The weight is creeping down its chain, an inch at a time.
shaft-description = Das Gewicht kriecht an seiner Kette abwärts, Fingerbreit um Fingerbreit.

# shaft-description-2 = The weight that drives the lens should hang here. It has run right down into the pit. A voice would carry to anyone in the tower.
shaft-description-2 = Hier sollte das Gewicht hängen, das die Linse antreibt. Es ist bis in die Grube abgelaufen. Eine Stimme würde jeden im Turm erreichen.

# steps-description = A hundred and four steps, each worn to a shallow dish.
steps-description = Hundertvier Stufen, jede zu einer flachen Schale ausgetreten.

# hatch-description = It leads down to the weight pit, which is very dark. A child could get through it.
hatch-description = Sie führt in die Gewichtsgrube hinab, und dort ist es sehr dunkel. Ein Kind käme hindurch.

# Can also use $way
# hatch-too-small = {$actor} would stick at the shoulders. It needs somebody about the size of a boy.
hatch-too-small = {$actor} {-bleiben} mit den Schultern hängen. Hier passt nur jemand durch, der etwa so groß ist wie ein Junge.

# pit-description = A stone well, with the weight at the bottom of it and the brake rope beside that.
pit-description = Ein gemauertes Loch, auf dessen Grund das Gewicht liegt und daneben das Bremsseil.

# brake_rope-description = It holds off the brake for as long as it is pulled.
brake_rope-description = Solange man daran zieht, ist die Bremse gelöst.

# call_down = “Pulling!” Magnie calls up the shaft.
call_down = „Ich zieh!“, ruft Magnie den Schacht herauf.

# call_down-2 = “I see the brake rope!” Magnie calls up the shaft. “Say when!”
call_down-2 = „Ich seh das Bremsseil!“, ruft Magnie den Schacht herauf. „Sag, wann!“

# call_down-3 = “It’s black dark!” Magnie calls up the shaft. “Will I switch on the torch?”
call_down-3 = „Is pottendüster hier!“, ruft Magnie den Schacht herauf. „Soll ich die Taschenlampe anmachen?“

# call_down-4 = “It’s black dark!” Magnie calls up the shaft. “I’ll never find the rope without a light. Shout me up, and give me one.”
call_down-4 = „Is pottendüster hier!“, ruft Magnie den Schacht herauf. „Ohne Licht find ich das Seil nie. Ruf mich rauf und gib mir eins.“

# stair-description = Halfway up, or halfway down. Beside a slit of window, the keepers have painted their names.
stair-description = Halb oben oder halb unten. Neben einen Fensterschlitz haben die Wärter ihre Namen gemalt.

# names-description = Nine keepers, of whom Osla is the last. Underneath, in pencil and rather low down: MAGNIE (NEXT).
names-description = Neun Wärter, zuletzt Osla. Darunter, mit Bleistift und ziemlich weit unten: MAGNIE (ALS NÄCHSTER).

# slit-description = A strip of sea, with nothing on it yet.
slit-description = Ein Streifen Meer, noch ohne etwas darauf.

# watch_room-description = Brass clockwork fills half the room, with a card of instructions screwed to its case. The winding rope hangs over the shaft. There is a chart on the wall. A ladder goes up, and the stair down.
watch_room-description = Ein Uhrwerk aus Messing füllt den halben Raum; an sein Gehäuse ist eine Dienstanweisung geschraubt. Über dem Schacht hängt das Aufzugseil, an der Wand eine Seekarte. Eine Leiter führt hinauf, die Treppe hinab.

# clockwork-description = It ticks like a contented cow.
clockwork-description = Es tickt wie eine zufriedene Kuh.

# clockwork-description-2 = It turns the lens, when it is wound. The card says how.
clockwork-description-2 = Es dreht die Linse, wenn es aufgezogen ist. Wie das geht, steht in der Dienstanweisung.

# instructions-description = “TO WIND. One keeper in the pit shall pull the brake rope. A second and stronger keeper in the watch room shall pull the winding rope. The Principal shall give the word TO BOTH AT ONCE.” Someone has added: “Or one keeper, running. O.” That would be the ankle.
instructions-description = „AUFZIEHEN. Ein Wärter hat in der Grube das Bremsseil zu ziehen. Ein zweiter, stärkerer Wärter hat im Wachraum das Aufzugseil zu ziehen. Der Oberwärter gibt das Kommando BEIDEN ZUGLEICH.“ Jemand hat ergänzt: „Oder eine Wärterin, im Laufschritt. O.“ Daher also der Knöchel.

# winding_rope-description = As thick as your wrist, with four hundredweight on the other end.
winding_rope-description = Dick wie dein Handgelenk, mit zweihundert Kilo am anderen Ende.

# chart-description = The light is drawn as a wheel. Over safe water it shows white, and over the reef it shows red, through a red pane. A ship that sees red turns away. A ship that sees white comes on.
chart-description = Das Leuchtfeuer ist als Rad gezeichnet. Über sicherem Wasser zeigt es Weiß, über dem Riff zeigt es Rot, durch eine rote Scheibe. Ein Schiff, das Rot sieht, dreht ab. Ein Schiff, das Weiß sieht, hält Kurs.

# ladder-description = Eight brass rungs.
ladder-description = Acht Sprossen aus Messing.

# wind-by-rope = It is going nicely.
wind-by-rope = Es läuft tadellos.

# wind-by-rope-2 = The clockwork must be wound with the ropes. The card in the watch room says how.
wind-by-rope-2 = Das Uhrwerk wird mit den Seilen aufgezogen. Wie das geht, steht in der Dienstanweisung im Wachraum.

# Can also use $thing
# wound-already = The clockwork is wound until morning.
wound-already = Das Uhrwerk ist bis zum Morgen aufgezogen.

# weight-rises = Far down, the brake clanks off. Ilmar goes hand over hand, singing something with a great many verses, and the weight climbs the whole height of the tower. There is a tick, and then another. Overhead, three tons of glass begin to turn.
#
#     Magnie arrives at your elbow, black from head to foot and perfectly happy.
weight-rises = Tief unten löst sich scheppernd die Bremse. Ilmar holt Hand über Hand ein und singt dazu etwas mit sehr vielen Strophen, und das Gewicht steigt den ganzen Turm herauf. Es macht tick, und dann noch einmal. Über dir beginnen sich drei Tonnen Glas zu drehen.

    Magnie taucht neben dir auf, schwarz von Kopf bis Fuß und vollkommen glücklich.

# weight-sticks = Nothing stirs. That rope needs a ship’s engineer on it, and somebody in the pit to hold off the brake.
weight-sticks = Nichts rührt sich. An dieses Seil gehört ein Schiffsmaschinist, und in die Grube jemand, der die Bremse löst.

# weight-sticks-2 = The rope creaks, but the brake is on. Somebody must be down in the pit to pull it off.
weight-sticks-2 = Das Seil knarrt, aber die Bremse sitzt fest. Jemand muss unten in der Grube sein und sie lösen.

# weight-sticks-3 = The rope creaks, but the brake is on. Magnie cannot find his rope in the dark.
weight-sticks-3 = Das Seil knarrt, aber die Bremse sitzt fest. Magnie findet im Dunkeln sein Seil nicht.

# weight-sticks-4 = The brake clanks off, and on again. Somebody strong must pull in the watch room at the same moment.
weight-sticks-4 = Die Bremse löst sich scheppernd und fällt wieder ein. Im selben Augenblick muss im Wachraum jemand Starkes ziehen.

# weight-sticks-5 = One rope is no good without the other. Give the word to both at once: “Magnie and Ilmar, pull the rope”.
weight-sticks-5 = Ein Seil nützt nichts ohne das andere. Gib beiden zugleich das Kommando: „Magnie und Ilmar, zieht am Seil“.

## lamp.toml

# lamp_room-description = The burner roars, and spokes of light wheel out through the lens. On the side towards the reef there is an empty frame where the red pane was. The gallery is west, and the ladder leads down.
lamp_room-description = Der Brenner faucht, und Speichen aus Licht kreisen durch die Linse hinaus. Auf der Seite zum Riff ist ein leerer Rahmen, wo die rote Scheibe war. Die Galerie liegt im Westen, und die Leiter führt hinab.

# lamp_room-description-2 = A room made of windows, all clear but for one red pane on the side towards the reef. In the middle stands the lens, with the burner at its heart. The gallery is west, and the ladder leads down.
lamp_room-description-2 = Ein Raum aus lauter Fenstern, alle klar bis auf eine rote Scheibe auf der Seite zum Riff. In der Mitte steht die Linse, mit dem Brenner im Herzen. Die Galerie liegt im Westen, und die Leiter führt hinab.

# lens-description = A thousand prisms go by in procession, each with a small inspector upside down in it.
lens-description = Tausend Prismen ziehen in Prozession vorbei, und in jedem steht ein kleiner Inspektor auf dem Kopf.

# lens-description-2 = Lens, one: a glass beehive, taller than you are. It should be turning.
lens-description-2 = Linse, eine: ein gläserner Bienenkorb, größer als du. Sie sollte sich drehen.

# burner-description = You cannot look straight at it.
burner-description = Du kannst nicht direkt hineinsehen.

# burner-description-2 = It is full of paraffin, and wants only a match.
burner-description-2 = Er ist voll Petroleum und wartet nur auf ein Streichholz.

# burner-description-3 = A brass thing, no bigger than a teapot. The wick is trimmed, and the reservoir is dry.
burner-description-3 = Ein Ding aus Messing, nicht größer als eine Teekanne. Der Docht ist geputzt, der Behälter trocken.

# windows-description = Spotless, ankle or no ankle.
windows-description = Blitzblank, Knöchel hin oder her.

# pane-description = An empty frame, about foolscap size. It needs covering with something red that will let the light through.
pane-description = Ein leerer Rahmen, etwa im Aktenformat. Er muss mit etwas Rotem abgedeckt werden, das Licht durchlässt.

# pane-description-2 = It turns the beam red over the reef, to warn ships off. The gale has left a long crack in it.
pane-description-2 = Sie färbt den Strahl über dem Riff rot, um die Schiffe zu warnen. Der Sturm hat einen langen Sprung darin hinterlassen.

# gallery-description = An iron balcony, with a rail and a great deal of air. You can see the whole island, the reef, and the wreck. The lamp room is east.
gallery-description = Ein eiserner Balkon mit einem Geländer und sehr viel Luft. Du siehst die ganze Insel, das Riff und das Wrack. Der Laternenraum liegt im Osten.

# rail-description = You hold it tightly. It holds you back.
rail-description = Du hältst es fest. Es erwidert das.

# ferry-description = She is steering straight for the white light, and so for the reef.
ferry-description = Sie hält genau auf das weiße Licht zu, und damit auf das Riff.

# ferry-description-2 = A speck of masthead light, far out to the west. She is feeling her way, and waiting for a sign.
ferry-description-2 = Ein Pünktchen Topplicht, weit draußen im Westen. Sie tastet sich voran und wartet auf ein Zeichen.

# Can also use $thing
# fuel-unfit = That does not run on paraffin.
fuel-unfit = Das läuft nicht mit Petroleum.

# Can also use $thing
# fuel-already = The burner is full.
fuel-already = Der Brenner ist voll.

# Can also use $thing
# fuel-dry = You have no paraffin.
fuel-dry = Du hast kein Petroleum.

# Can also use $thing
# fuel = You pour in the paraffin, to the last drop, and put the can aside. The wick darkens.
fuel = Du gießt das Petroleum bis zum letzten Tropfen hinein und stellst den Kanister beiseite. Der Docht wird dunkel.

# light-too-soon = It is lit. The trouble is the colour.
light-too-soon = Er brennt. Das Problem ist die Farbe.

# light-too-soon-2 = The burner is dry. It needs filling with paraffin.
light-too-soon-2 = Der Brenner ist trocken. Er muss mit Petroleum gefüllt werden.

# light-too-soon-3 = Not until the lens is turning. A steady light means the harbour mouth, and she would steer straight at it.
light-too-soon-3 = Erst wenn sich die Linse dreht. Ein festes Licht bedeutet Hafeneinfahrt, und die Fähre würde genau darauf zuhalten.

# light-too-soon-4 = You have nothing to light it with. There should be matches in the store.
light-too-soon-4 = Du hast nichts zum Anzünden. Im Lager müssten Streichhölzer sein.

# light-the-lamp = The flame stands up, turns white, and is suddenly twenty miles long. Out in the west, a ship’s whistle whoops for joy.
#
#     Then the heat finds the crack in the red pane. It goes with a small clear note, and drops into the night. The beam that sweeps the reef is now white, for safe water, and the Kittiwake is turning towards it.
light-the-lamp = Die Flamme richtet sich auf, wird weiß und ist plötzlich zwanzig Meilen lang. Draußen im Westen juchzt eine Dampfpfeife.

    Dann findet die Hitze den Sprung in der roten Scheibe. Sie bricht mit einem kleinen, klaren Ton und fällt in die Nacht. Der Strahl, der über das Riff streicht, ist jetzt weiß, für sicheres Wasser, und die Kittiwake dreht darauf zu.

# Can also use $thing
# keep-it-lit = She is too close in now to be left in the dark. She needs to see red.
keep-it-lit = Die Fähre ist schon zu nah, um sie im Dunkeln zu lassen. Sie muss Rot sehen.

# ferry-nears = The radio crackles. “White on the Teeth! You are showing white on the Teeth!” Through the roar of the burner, you gather that Osla wants that frame covered with something red.
ferry-nears = Das Funkgerät knackt. „Weiß auf den Zähnen! Du zeigst Weiß auf den Zähnen!“ Durch das Fauchen des Brenners verstehst du so viel, dass du den Rahmen mit etwas Rotem abdecken sollst.

# ferry-nears-2 = You can hear the Kittiwake’s engine now.
ferry-nears-2 = Jetzt hörst du die Maschine der Kittiwake.

# ferry-nears-3 = Over the water, thinly, comes the sound of children singing.
ferry-nears-3 = Über das Wasser kommt, ganz dünn, der Gesang von Kindern.

# ferry-nears-4 = She is almost on the reef. The beam goes by, and the folder under your arm throws a red stain across the floor.
ferry-nears-4 = Sie ist fast auf dem Riff. Der Strahl zieht vorbei, und die Mappe unter deinem Arm wirft einen roten Fleck auf den Boden.

# ferry-nears-5 = She is almost on the reef.
ferry-nears-5 = Sie ist fast auf dem Riff.

# shipwreck = The sound is not loud. The singing stops.
#
#     Ilmar and the rowing boat make eleven trips, and by dawn every child is ashore, grey and silent in a blanket. But the Kittiwake was the only ferry, and by spring the six houses are shuttered for good. The Board commends you for the spoons.
shipwreck = Das Geräusch ist nicht laut. Der Gesang hört auf.

    Elfmal fährt Ilmar mit dem Ruderboot hinaus, und im Morgengrauen ist jedes Kind an Land, grau und stumm in einer Decke. Aber die Kittiwake war die einzige Fähre, und im Frühjahr schließen die sechs Häuser ihre Läden für immer. Das Amt belobigt dich wegen der Löffel.

# Can also use $patch
# patch-early = The pane is cracked, but it is holding for now.
patch-early = Die Scheibe hat einen Sprung, aber noch hält sie.

# Can also use $patch
# patch-bare = There is no spare glass. You will have to cover the frame with something else red.
patch-bare = Ersatzglas gibt es nicht. Du musst den Rahmen mit etwas anderem Roten abdecken.

# Can also use $patch
# patch-unfit = It must be something red, that will let the light through.
patch-unfit = Es muss etwas Rotes sein, das Licht durchlässt.

# Can also use $patch
# patch = You shake the closure order out of the folder, and the wind has it at once. You slap the celluloid across the frame. The beam comes round, and the whole reef blazes red.
#
#     For a long breath, nothing. Then the masthead light checks, and swings, and the Kittiwake goes wide round the Teeth with her whistle going. You hold the folder there until your arms are dead and Magnie, far below, is ringing the jetty bell fit to crack it.
#
#     Your report is a short one. “Light essential. Order lost at sea. {$spoons_counted ->
#         [1] Spoons, three.
#        *[0] Spoons not counted; shall have to come again.
#     }”
patch = Du schüttelst die Stilllegungsverfügung aus der Mappe, und der Wind nimmt sie sofort an sich. Du klatschst das Zelluloid vor den Rahmen. Der Strahl kommt herum, und das ganze Riff flammt rot auf.

    Einen langen Atemzug lang nichts. Dann stockt das Topplicht und schwenkt, und die Kittiwake geht mit heulender Pfeife in weitem Bogen um die Zähne. Du hältst die Mappe fest, bis dir die Arme absterben und Magnie tief unten am Anleger die Glocke läutet, als sollte sie springen.

    Dein Bericht fällt kurz aus. „Leuchtfeuer unentbehrlich. Verfügung auf See geblieben. {$spoons_counted ->
        [1] Löffel, drei.
       *[0] Löffel nicht gezählt; werde wiederkommen müssen.
    }“

## people.toml

# Can also use $way
# quiet-followers = {A($actor)} {-arrive}.
quiet-followers = {A($actor)} {-kommen} dazu.

# helpers-know-their-place = {$actor} {-leave} that to the Board’s own officer.
helpers-know-their-place = {$actor} {VERB("überlassen")} das lieber dem zuständigen Beamten.

# Can also use $thing
# lamp-is-yours = {$actor} {-shake} his head. This one is yours to light.
lamp-is-yours = {$actor} {VERB("schütteln")} den Kopf. Dieses Feuer musst du selbst anzünden.

# deaf-ears = “I might,” says Magnie, “if I’d had a piece.”
deaf-ears = „Könnt ich“, sagt Magnie, „wenn ich ’n Reiter gehabt hätte.“

# deaf-ears-2 = “I give the orders on this rock,” says Osla, “and I give them lying down.”
deaf-ears-2 = „Auf diesem Felsen geb ich die Befehle“, sagt Osla, „und zwar im Liegen.“

# deaf-ears-3 = Ilmar looks at you gravely. He would like to be told what the trouble is, first.
deaf-ears-3 = Ilmar sieht dich ernst an. Er wüsste gern erst einmal, was eigentlich los ist.

# deaf-ears-4 = The Minister answers to a higher authority.
deaf-ears-4 = Der Pastor untersteht einer höheren Instanz.

# come-alone = Say whom you want, as in “Magnie, come here”.
come-alone = Sag, wen du meinst, etwa so: „Magnie, komm her“.

# come = {$actor} {-come} to your side.
come = {$actor} {-kommen} zu dir.

# come-2 = {$actor} cannot get to you.
come-2 = {$actor} {VERB("können")} nicht zu dir gelangen.

# helpers-look = {$actor} {-have} nothing to report.
helpers-look = {$actor} {-haben} nichts zu melden.

# Can also use $person
# no-tagging-along = You are supposed to be in charge.
no-tagging-along = Eigentlich hast du hier die Leitung.

## osla.toml

# osla-appearance = Osla, the keeper, sits in the bed with one foot up and her arms folded.
osla-appearance = Osla, die Wärterin, sitzt im Bett, einen Fuß hochgelegt und die Arme verschränkt.

# osla-description = Seventy or so, with eyes creased by looking a long way. Her ankle is splinted with a parallel ruler.
osla-description = Um die siebzig, mit Falten um die Augen vom Weitsehen. Ihr Knöchel ist mit einem Kurslineal geschient.

# tower_key-description = As long as your hand, and warm from the quilt.
tower_key-description = So lang wie deine Hand und noch warm von der Steppdecke.

# osla_set-description = It reaches the pocket radio and the next lighthouse, but not the Kittiwake.
osla_set-description = Sie reicht bis zum Handfunkgerät und zum nächsten Leuchtturm, aber nicht bis zur Kittiwake.

# radio-description = While you carry it, you can talk to Osla, or ask her about things, from anywhere.
radio-description = Solange du es bei dir hast, kannst du von überall mit Osla reden oder sie nach etwas fragen.

# osla-welcomes = “You’ll be the Board,” says Osla. “Come to shut me, and now you want the tower key. Well, I’ll not talk business with cold feet. Fetch my pig and put it in the bed with me, and see that it’s hot.”
osla-welcomes = „Du bist wohl das Amt“, sagt Osla. „Kommst, um mich dichtzumachen, und nu willst du den Turmschlüssel. Tja, mit kalten Füßen verhandel ich nich. Hol mien Swien und steck es zu mir ins Bett, und sieh zu, dass es heiß ist.“

# Can also use $thing, $person
# osla-gets-pig = “There’s my pig.” It goes under the quilt, and her whole face comes undone by one notch.
#
#     “Now. You need paraffin, for your Board sent none. You need the clockwork wound, and that takes two besides yourself. Then a match. There’s Magnie, if you feed him, and a foreign man in the boathouse.” She gives you the tower key and a pocket radio. “Ask me about things. I’m not going anywhere.”
osla-gets-pig = „Da is ja mien Swien.“ Es verschwindet unter der Decke, und ihr ganzes Gesicht lockert sich um eine Kerbe.

    „So. Du brauchst Petroleum, dein Amt hat ja keins geschickt. Das Uhrwerk muss aufgezogen werden, und dazu brauchst du noch zwei außer dir. Dann ein Streichholz. Da wär Magnie, wenn du ihn fütterst, und im Bootshaus sitzt ein Fremder.“ Sie gibt dir den Turmschlüssel und ein Handfunkgerät. „Frag mich man ruhig. Ich lauf nich weg.“

# Can also use $thing, $person
# osla-cold-pig = “That’s my pig, right enough, but it’s stone cold. Is there not a kettle?”
osla-cold-pig = „Das is mien Swien, das schon, aber es is eiskalt. Gibt das hier keinen Kessel?“

# osla-declines = “I know what it says. It’s a bonny colour, I’ll give it that.”
osla-declines = „Ich weiß, was drinsteht. Schmucke Farbe, das muss man ihr lassen.“

# osla-declines-2 = “That’s for Magnie. He’s hollow.”
osla-declines-2 = „Das is für Magnie. Der is innen hohl.“

# osla-declines-3 = “Two gallons! Up the tower with it.”
osla-declines-3 = „Zehn Liter! Rauf auf den Turm damit.“

# osla-declines-4 = “That’s not my pig.”
osla-declines-4 = „Das is nich mien Swien.“

# osla-declines-5 = “Very nice. Is the lamp lit?”
osla-declines-5 = „Sehr schön. Brennt die Lampe?“

# key-after-pig = “Pig first.”
key-after-pig = „Erst das Swien.“

# Can also use $person
# osla-greeted = “My pig,” says Osla. “Hot. In the bed. It’s not a hard sentence.”
osla-greeted = „Mien Swien“, sagt Osla. „Heiß. Ins Bett. Is doch kein schwerer Satz.“

# Can also use $person
# osla-greeted-2 = “Something red, over that frame! What’s that you’ve been carrying about all night?”
osla-greeted-2 = „Was Rotes, vor den Rahmen! Was schleppst du denn da den ganzen Abend mit dir rum?“

# Can also use $person
# osla-greeted-3 = “Get Magnie on your side. He’ll do anything for a piece.”
osla-greeted-3 = „Sieh zu, dass du Magnie auf deine Seite kriegst. Für ’n Reiter tut der alles.“

# Can also use $person
# osla-greeted-4 = “You’ll need the foreign man. Find some way to talk to him.”
osla-greeted-4 = „Du brauchst den Fremden. Sieh zu, wie du mit ihm schnacken kannst.“

# Can also use $person
# osla-greeted-5 = “Paraffin. Whatever comes off a wreck ends up in the cave, and there’s a boat.”
osla-greeted-5 = „Petroleum. Was von einem Wrack kommt, landet in der Höhle, und ein Boot is auch da.“

# Can also use $person
# osla-greeted-6 = “The clockwork. Boy in the pit, man in the watch room, and one shout for both.”
osla-greeted-6 = „Das Uhrwerk. Der Jung in die Grube, der Mann in den Wachraum, und ein Kommando für beide.“

# Can also use $person
# osla-greeted-7 = “Fill the burner and light it. What are you talking to me for?”
osla-greeted-7 = „Füll den Brenner und zünde ihn an. Was schnackst du noch mit mir?“

# osla-topics = “Not the Minister! In my bed? Is that how they live in town? My pig, with the stopper.”
osla-topics = „Doch nich den Pastor! In mein Bett? Lebt man so in der Stadt? Mien Swien, das mit dem Stöpsel.“

# osla-topics-2 = “Aye, my pig. It’s in the scullery, and the kettle’s on the range.”
osla-topics-2 = „Jo, mien Swien. Steht in der Spülküche, und der Kessel is auf dem Herd.“

# osla-topics-3 = “The Minister? He’ll shift for a neep, and not for the Last Trump.”
osla-topics-3 = „Der Pastor? Für ’ne Wruke steht er auf, für die Posaunen des Jüngsten Gerichts nich.“

# osla-topics-4 = “Pig first.”
osla-topics-4 = „Erst das Swien.“

# osla-topics-5 = “A piece is bread with jam on it. What else would it be? The jam’s in the press.”
osla-topics-5 = „Ein Reiter is Brot mit Marmelade drauf. Was denn sonst? Die Marmelade steht im Schapp.“

# osla-topics-6 = “The press. The tall thing with the door on it.”
osla-topics-6 = „Das Schapp. Das hohe Ding mit der Tür dran.“

# osla-topics-7 = “My sister’s grandson. He goes round and round the island like a dog in a basket. He’ll work for a piece.”
osla-topics-7 = „Der Enkel von meiner Schwester. Läuft immer rund um die Insel, wie ein Hund im Korb. Für ’n Reiter arbeitet er.“

# osla-topics-8 = “He wouldn’t leave with the rest. He’s lost a box, I think. He keeps looking at the strand.”
osla-topics-8 = „Der wollte nich mit den andern weg. Hat wohl eine Kiste verloren. Er kiekt immerzu zum Strand.“

# osla-topics-9 = “Fourteen bairns, and her wireless broken since June. She’ll steer by the light, or by guess.”
osla-topics-9 = „Vierzehn Lütte, und der Funk seit Juni kaputt. Die steuert nach dem Feuer oder nach Gefühl.“

# osla-topics-10 = “I burned the last of it at three this morning. Yon wreck had cans on deck. They’ll be in the cave by now.”
osla-topics-10 = „Den Rest hab ich heut früh um drei verbrannt. Das Wrack da hatte Kanister an Deck. Die sind nu wohl in der Höhle.“

# osla-topics-11 = “There’s an inner room. The smugglers found it every time, and they never dared show a light.”
osla-topics-11 = „Da gibt das eine hintere Kammer. Die Schmuggler haben sie jedes Mal gefunden, und die durften nie Licht machen.“

# osla-topics-12 = “One pulls in the pit, one in the watch room, both at once. I tried being both. Hence the ankle.”
osla-topics-12 = „Einer zieht in der Grube, einer im Wachraum, beide zugleich. Ich hab versucht, beide zu sein. Daher der Knöchel.“

# osla-topics-13 = “Red over the Teeth, white over the channel. I asked for a spare pane in the spring.”
osla-topics-13 = „Rot über den Zähnen, Weiß über dem Fahrwasser. Eine Ersatzscheibe hab ich im Frühjahr beantragt.“

# osla-topics-14 = “Paraffin in the burner, the clockwork wound, and a match. Forty-one years, and never dark till last night.”
osla-topics-14 = „Petroleum in den Brenner, das Uhrwerk aufziehen und ein Streichholz. Einundvierzig Jahre, und nie düster, bis letzte Nacht.“

# osla-topics-15 = “It takes two to launch her, and you’re not one of them.”
osla-topics-15 = „Um das zu Wasser zu kriegen, braucht das zwei, und du bist keiner davon.“

# osla-topics-16 = “In the store, behind the Minister.”
osla-topics-16 = „Im Lager, achtern Pastor.“

# osla-topics-17 = “In the kirkyard, where it was last wanted.”
osla-topics-17 = „Auf dem Kirchhof, wo er zuletzt gebraucht wurde.“

# osla-topics-18 = She is quiet for a moment. “They all got off. I watched them, with my lamp dark.”
osla-topics-18 = Sie schweigt einen Augenblick. „Sind alle runtergekommen. Ich hab zugesehen, und meine Lampe war aus.“

# osla-topics-19 = “Surplus to requirements. Well. The spoons are in the press, when you’ve a minute.”
osla-topics-19 = „Entbehrlich. Tja. Die Löffel sind im Schapp, wenn du mal Zeit hast.“

# osla-topics-20 = “I was born in this bed, and I’m not fond of being back.”
osla-topics-20 = „In diesem Bett bin ich geboren, und ich bin nich gern wieder hier.“

# osla-topics-21 = “Six houses. It would be none, without the ferry.”
osla-topics-21 = „Sechs Häuser. Ohne die Fähre wär das keins.“

# osla-topics-22 = “That’ll not light the lamp.”
osla-topics-22 = „Davon geht die Lampe nich an.“

# osla-topics-23 = “Ask me in the morning.”
osla-topics-23 = „Frag mich morgen früh.“

## magnie.toml

# magnie-appearance = Magnie stands by, with jam on him.
magnie-appearance = Magnie steht bereit, mit Marmelade im Gesicht.

# magnie-appearance-2 = A boy called Magnie, according to his jersey, is kicking a stone about.
magnie-appearance-2 = Ein Junge, der laut Pullover Magnie heißt, kickt einen Stein vor sich her.

# magnie-description = Nine years old and narrow as an eel, in a jersey with his name knitted in. He looks hungry.
magnie-description = Neun Jahre alt und schmal wie ein Aal, in einem Pullover mit eingestricktem Namen. Er sieht hungrig aus.

# magnie-fed = “Now that’s a piece,” says Magnie, and it is gone. He wipes his hands on his name. “Right. My sister’s on that boat. What do we do?”
magnie-fed = „Das is mal ’n Reiter“, sagt Magnie, und das Brot ist weg. Er wischt sich die Hände an seinem Namen ab. „So. Meine Schwester is auf dem Schiff. Was machen wir?“

# orders-explained = (Magnie will follow you now, and take orders: “Magnie, go north”, “Magnie, stay”, “Magnie, follow me”.)
orders-explained = (Magnie folgt dir jetzt und nimmt Befehle an: „Magnie, geh nach Norden“, „Magnie, bleib hier“, „Magnie, folge mir“.)

# magnie-unimpressed = He looks at the knight, and then at you, with pity. “A piece. To eat.”
magnie-unimpressed = Er sieht die Schachfigur an und dann dich, voller Mitleid. „Einen Reiter. Zum Essen.“

# magnie-unimpressed-2 = “That’s only bread. It’s not a piece till there’s jam on it.”
magnie-unimpressed-2 = „Das is bloß Brot. Ein Reiter is das erst mit Marmelade drauf.“

# magnie-unimpressed-3 = He is tempted. “It has to be on bread, or it’s stealing.”
magnie-unimpressed-3 = Er ringt mit sich. „Die muss auf Brot, sonst is es geklaut.“

# magnie-unimpressed-4 = “That’s for pigs.”
magnie-unimpressed-4 = „Das is für Schweine.“

# magnie-unimpressed-5 = “That’s Osla’s pig. She’ll want it hot.”
magnie-unimpressed-5 = „Das is Osla ihr Swien. Das will sie heiß.“

# magnie-unimpressed-6 = “That’s not a piece.”
magnie-unimpressed-6 = „Das is kein Reiter.“

# Can also use $person
# magnie-greeted = “Are you the Board? I could help you. I know everything here. But I’d need a piece first.”
magnie-greeted = „Bist du das Amt? Ich könnt dir helfen. Ich kenn hier alles. Aber erst brauch ich ’n Reiter.“

# Can also use $person
# magnie-greeted-2 = “There’s a spider down here with a face!”
magnie-greeted-2 = „Hier unten is ’ne Spinne mit Gesicht!“

# Can also use $person
# magnie-greeted-3 = “Ready,” says Magnie. “Tell me what to do.”
magnie-greeted-3 = „Klar zum Einsatz“, sagt Magnie. „Sag, was ich machen soll.“

# magnie-topics = “A piece of what? Just a piece. Osla makes them, only she’s in bed. She keeps the sticky part in the press.”
magnie-topics = „Wie, was für einer? Na, ’n Reiter eben. Osla macht die, bloß liegt sie im Bett. Das Klebrige dafür hat sie im Schapp.“

# magnie-topics-2 = “Rhubarb’s best.”
magnie-topics-2 = „Rhabarber is am besten.“

# magnie-topics-3 = He has to sit down. “You never tried to lift the Minister! Her pig’s the stone one, in the scullery. For her feet.”
magnie-topics-3 = Er muss sich hinsetzen. „Du wolltest doch nich den Pastor hochheben! Ihr Swien is das aus Steingut, in der Spülküche. Für die Füße.“

# magnie-topics-4 = “The Minister’ll do anything for a neep. They’re in the kailyard, but you need the spade.”
magnie-topics-4 = „Für ’ne Wruke macht der Pastor alles. Die sind im Kohlgarten, aber du brauchst den Spaten.“

# magnie-topics-5 = “In the kitchen. With the door. Do you not have them in town?”
magnie-topics-5 = „In der Küche. Mit Tür. Habt ihr so was nich in der Stadt?“

# magnie-topics-6 = “Kirkyard.”
magnie-topics-6 = „Kirchhof.“

# magnie-topics-7 = “She’s in the cottage, up by the light. She’s not as cross as she sounds. Nearly, though.”
magnie-topics-7 = „Die is in der Kate, oben beim Turm. Sie is nich so gnaddelig, wie sie klingt. Aber fast.“

# magnie-topics-8 = “The foreign man was digging on the strand with his hands. Then he went and sat in the boathouse.”
magnie-topics-8 = „Der Fremde hat am Strand gebuddelt, mit den Händen. Dann hat er sich ins Bootshaus gesetzt.“

# magnie-topics-9 = “My sister’s on it. I don’t miss her.” He looks out to sea again.
magnie-topics-9 = „Da is meine Schwester drauf. Fehlt mir gar nich.“ Er sieht wieder aufs Meer hinaus.

# magnie-topics-10 = “The Gloup smells of paraffin today. That’s over the cave. You’d need the boat.”
magnie-topics-10 = „Der Püster riecht heute nach Petroleum. Der is über der Höhle. Da brauchst du das Boot.“

# magnie-topics-11 = “Me and a big man could launch her, if you told us both together.”
magnie-topics-11 = „Ich und ’n großer Mann kriegen das ins Wasser, wenn du’s uns beiden zusammen sagst.“

# magnie-topics-12 = “I can get down the pit, where the brake is. I’m not allowed. I’d need the torch.”
magnie-topics-12 = „Ich pass in die Grube, wo die Bremse is. Darf ich aber nich. Ich bräuchte die Taschenlampe.“

# magnie-topics-13 = “In the store. I’m not allowed those either.”
magnie-topics-13 = „Im Lager. Da darf ich auch nich ran.“

# magnie-topics-14 = “I slept through it,” he says bitterly.
magnie-topics-14 = „Hab ich verschlafen“, sagt er bitter.

# magnie-topics-15 = “I’m going to be keeper next.”
magnie-topics-15 = „Ich werd der nächste Wärter.“

# magnie-topics-16 = “Osla says you’ve a heart like a rubber stamp. Can I see it?”
magnie-topics-16 = „Osla sagt, du hast ’n Stempel, wo andere das Herz haben. Darf ich mal sehen?“

# magnie-topics-17 = “Dunno,” says Magnie.
magnie-topics-17 = „Weiß nich“, sagt Magnie.

# magnie-topics-18 = “We’ve not done that at school.”
magnie-topics-18 = „Das hatten wir noch nich in der Schule.“

## ilmar.toml

# ilmar-appearance = Ilmar waits, with his sleeves rolled.
ilmar-appearance = Ilmar wartet mit aufgekrempelten Ärmeln.

# ilmar-appearance-2 = Ilmar sits humming in a blanket.
ilmar-appearance-2 = Ilmar sitzt in eine Decke gehüllt da und summt.

# ilmar-description = The Anneke’s engineer, with a cap, and forearms like bollards. The tune is one that your grandmother hummed.
ilmar-description = Der Maschinist der Anneke, mit einer Mütze und Unterarmen wie Poller. Die Melodie hat schon deine Großmutter gesummt.

# cap-description = A tulip, in chain stitch, by a beginner.
cap-description = Eine Tulpe in Kettenstich, von Anfängerhand.

# study-primer = It is meant for Sarvan seamen abroad, but works quite well backwards. As you turn the damp pages your grandmother’s kitchen comes back, word by word, with the smell of caraway. You might follow half of what {$ilmar} says, now.
study-primer = Er ist für sarvische Seeleute im Ausland gedacht, funktioniert aber auch rückwärts recht gut. Während du die feuchten Seiten umblätterst, kommt Wort für Wort die Küche deiner Großmutter zurück, samt Kümmelgeruch. Jetzt könntest du etwa die Hälfte von dem verstehen, was {NOM($ilmar)} sagt.

# Can also use $thing
# reread-primer = You have had all that it can give. The last pages are pulp; the rest must come from {$ilmar}.
reread-primer = Mehr gibt er nicht her. Die letzten Seiten sind Brei; den Rest muss dir {NOM($ilmar)} beibringen.

# Can also use $word
# look_up = It is in no book. But your grandmother used to say it, last thing at night, with her hand on the switch.
look_up = Das steht in keinem Buch. Aber deine Großmutter sagte es immer, abends als Letztes, mit der Hand am Schalter.

# Can also use $word
# look_up-2 = You had better read the phrase book from the beginning.
look_up-2 = Lies den Sprachführer lieber von vorn.

# Can also use $word
# look_up-3 = You find nothing. It would be quicker to ask somebody.
look_up-3 = Du findest nichts. Es ginge schneller, jemanden zu fragen.

# Can also use $thing
# sammo-unknown = If only you knew what it meant. You could ask, or look it up.
sammo-unknown = Wenn du nur wüsstest, was das heißt. Du könntest danach fragen oder es nachschlagen.

# Can also use $thing
# sammo-aimless = You would have to say what to put out.
sammo-aimless = Du müsstest schon sagen, was du ausmachen willst.

# ilmar-gets-photograph = “My daughter. She hates that hat.” He dries it on his blanket for a long time, and puts it inside his cap.
ilmar-gets-photograph = „Meine Tochter. Sie hasst diesen Hut.“ Er trocknet das Foto lange an seiner Decke und steckt es in die Mütze.

# Can also use $thing
# lesson-known = You have that word already. He looks round for something new.
lesson-known = Das Wort kennst du schon. Er sieht sich nach etwas Neuem um.

# lesson = He names {$thing}, and you say it back until he stops wincing. He holds up two fingers: two more.
lesson = Er nennt dir das Wort für {ACC($thing)}, und du sprichst es nach, bis er nicht mehr zusammenzuckt. Er hebt zwei Finger: noch zwei.

# lesson-2 = He names {$thing}, and tells you a short story about it. You laugh in nearly the right place. One more.
lesson-2 = Er nennt dir das Wort für {ACC($thing)} und erzählt eine kurze Geschichte dazu. Du lachst beinahe an der richtigen Stelle. Noch eins.

# lesson-3 = He names {$thing}, and you answer with a whole sentence that you did not know you had.
lesson-3 = Er nennt dir das Wort für {ACC($thing)}, und du antwortest mit einem ganzen Satz, von dem du nicht wusstest, dass du ihn hast.

# enlist = You tell him, in the grammar of a child of five: dark lamp, no oil, boat full of children.
#
#     He is on his feet before you have finished. “Children, on those rocks? No. We had oil on deck, and I saw the tide take it into the cave. So first this boat, and for that I need one more to push. I go where you go. Only say what to do.”
enlist = Du erzählst es ihm, in der Grammatik eines fünfjährigen Kindes: Lampe dunkel, kein Öl, Schiff voll Kinder.

    Er steht, bevor du fertig bist. „Kinder, auf diesen Felsen? Nein. Wir hatten Öl an Deck, und ich habe gesehen, wie die Flut es in die Höhle trug. Also zuerst dieses Boot, und dafür brauche ich noch einen, der schiebt. Ich gehe, wohin du gehst. Sag nur, was zu tun ist.“

## sarvan.toml

# Can also use $person
# ilmar-greeted = It is Sarvan, your grandmother’s language. “Good evening. My box is under the sand, and in the box is a book for talking.”
ilmar-greeted = Es ist Sarvisch, die Sprache deiner Großmutter. „Guten Abend. Meine Kiste ist unter dem Sand, und in der Kiste ist ein Buch zum Sprechen.“

# Can also use $person
# ilmar-greeted-2 = “So you found my box! But a book is only bones. Show me three things, and I give you their names.”
ilmar-greeted-2 = „Du hast also meine Kiste gefunden! Aber ein Buch ist nur Knochen. Zeig mir drei Dinge, und ich gebe dir ihre Namen.“

# Can also use $person
# ilmar-greeted-3 = “Into the cave with the torch, then sammo the torch, then follow the green.”
ilmar-greeted-3 = „Mit der Lampe in die Höhle, dann sammo die Lampe, dann folge dem Grün.“

# Can also use $person
# ilmar-greeted-4 = “Say what to do, and I do it.”
ilmar-greeted-4 = „Sag, was zu tun ist, und ich tue es.“

# ilmar-topics = He licks his finger and thumb, and pinches out an invisible candle.
ilmar-topics = Er leckt Daumen und Zeigefinger an und drückt eine unsichtbare Kerze aus.

# ilmar-topics-2 = “Forty cans on deck. The tide took them into the cave, and one at least will be whole.”
ilmar-topics-2 = „Vierzig Kanister an Deck. Die Flut hat sie in die Höhle getragen, und wenigstens einer wird heil sein.“

# ilmar-topics-3 = “Sammo the torch, and follow the green. At home we call it the herring’s candle.”
ilmar-topics-3 = „Sammo die Lampe und folge dem Grün. Zu Hause nennen wir es die Kerze des Herings.“

# ilmar-topics-4 = “The boy and I together can push her. Say it to us both.”
ilmar-topics-4 = „Der Junge und ich, zusammen können wir es schieben. Sag es uns beiden.“

# ilmar-topics-5 = “Put me by the heavy rope, and someone small by the brake. Then say pull, to both.”
ilmar-topics-5 = „Stell mich an das schwere Seil und jemand Kleinen an die Bremse. Dann sag: zieht. Zu beiden.“

# ilmar-topics-6 = “My Liisi made the tulips. She goes to school by a boat also.”
ilmar-topics-6 = „Die Tulpen hat meine Liisi gemacht. Sie fährt auch mit einem Schiff zur Schule.“

# ilmar-topics-7 = “She must not go where mine went.”
ilmar-topics-7 = „Sie darf nicht dorthin, wo meine hingefahren ist.“

# ilmar-topics-8 = “Nineteen years I kept that engine dry. We looked for your light, and there was only night.”
ilmar-topics-8 = „Neunzehn Jahre habe ich diese Maschine trocken gehalten. Wir haben euer Licht gesucht, und da war nur Nacht.“

# ilmar-topics-9 = “Your grandmother was from the north. You say everything as if it were bad news.”
ilmar-topics-9 = „Deine Großmutter war aus dem Norden. Du sagst alles, als wäre es eine schlechte Nachricht.“

# ilmar-topics-10 = “He brought me an onion. One of my own, but it was kind.”
ilmar-topics-10 = „Er hat mir eine Zwiebel gebracht. Eine von meinen, aber es war freundlich.“

# ilmar-topics-11 = “She shouted us ashore from the cliff, on one leg. I would sail with her.”
ilmar-topics-11 = „Sie hat uns vom Kliff aus an Land gebrüllt, auf einem Bein. Mit ihr würde ich fahren.“

# ilmar-topics-12 = He turns it over, and shrugs. “Ask me about engines.”
ilmar-topics-12 = Er denkt darüber nach und zuckt mit den Schultern. „Frag mich nach Maschinen.“

# ilmar-mimes = He points west to the strand, mimes digging, and opens his hands like a book.
ilmar-mimes = Er zeigt nach Westen zum Strand, tut, als grabe er, und klappt die Hände auf wie ein Buch.

# ilmar-mimes-2 = He opens his hands like a book, and runs a finger along the lines for you to read.
ilmar-mimes-2 = Er klappt die Hände auf wie ein Buch und fährt mit dem Finger die Zeilen entlang: Du sollst lesen.

# ilmar-mimes-3 = He points at the things that you carry, and then at his eyes: he wants to be shown them.
ilmar-mimes-3 = Er deutet auf die Sachen, die du bei dir hast, und dann auf seine Augen: Du sollst sie ihm zeigen.

# ilmar-gives-his-name = Then he remembers his manners, thumps his chest, and gives you his name: Ilmar.
ilmar-gives-his-name = Dann besinnt er sich auf seine Manieren, schlägt sich an die Brust und nennt dir seinen Namen: Ilmar.

# Can also use $thing
# ilmar-is-proud = “There! You talk like somebody’s grandmother, but you talk. Now tell me what the trouble is.”
ilmar-is-proud = „Na also! Du sprichst wie eine Großmutter, aber du sprichst. Jetzt erzähl mir, was los ist.“

## hints.toml

# help = Say what to do in plain words: “look”, “examine the bell”, “take the spade and go east”. For short there are “l”, “x”, “i” for what you carry, “z” to wait, and “n”, “e”, “u” and the like. “Go to” leads back to any place that you have seen.
#
#     People matter here: “talk to Magnie”, “ask Osla about the light”, “show the folder to Osla”. Once they are willing, you can give orders to one or to several: “Magnie and the sailor, go up”.
#
#     “Hint” gives a nudge, and a second “hint” a shove. There are also “score”, “undo”, “again”, “save”, “restore”, “restart” and “quit”. Nothing that you do can spoil the game, and there is no hurry until the lamp is lit.
help = Sag in einfachen Worten, was zu tun ist: „schau dich um“, „untersuche die Glocke“, „nimm den Spaten und geh nach Osten“. Als Abkürzungen gibt es „l“ zum Umschauen, „u“ zum Untersuchen, „i“ für das, was du bei dir hast, „z“ zum Warten sowie „n“, „o“, „h“ (hoch), „r“ (runter) und so weiter. „Geh zu“ führt an jeden Ort zurück, den du schon gesehen hast.

    Auf die Leute kommt es an: „sprich mit Magnie“, „frag Osla nach dem Leuchtfeuer“, „zeig Osla die Mappe“. Sobald sie dazu bereit sind, kannst du einem oder mehreren Befehle geben: „Magnie und Seemann, geht nach oben“.

    „Tipp“ gibt dir einen Stups, ein zweiter „Tipp“ einen Schubs. Außerdem gibt es „Punkte“, „rückgängig“, „nochmal“, „speichern“, „laden“, „Neustart“ und „Ende“. Nichts, was du tust, kann das Spiel verderben, und bis die Lampe brennt, hat es keine Eile.

# hint = In the lamp room, cover the frame with the folder.
hint = Geh in den Laternenraum und deck den Rahmen mit der Mappe ab.

# hint-2 = You have been carrying something red and clear since you landed.
hint-2 = Seit du an Land bist, trägst du etwas Rotes und Durchsichtiges mit dir herum.

# hint-3 = Start with the keeper. Her cottage is north of the green, on the west side of the yard.
hint-3 = Fang bei der Wärterin an. Ihre Kate liegt nördlich vom Anger, an der Westseite des Hofes.

# hint-4 = Take the stoneware bottle from the scullery, fill it from the kettle, and give it to Osla.
hint-4 = Hol die Steingutflasche aus der Spülküche, füll sie aus dem Kessel und gib sie Osla.

# hint-5 = What else might be called a pig, and warm a bed? Look round the cottage, or ask Magnie. (“Hint” again says more.)
hint-5 = Was könnte sonst noch Schwein heißen und ein Bett wärmen? Sieh dich in der Kate um oder frag Magnie. (Noch ein „Tipp“ verrät mehr.)

# hint-6 = Give the sandwich to Magnie. Carry it about, and he will find you.
hint-6 = Gib Magnie das Marmeladenbrot. Trag es mit dir herum, dann findet er dich.

# hint-7 = Open the kitchen cupboard, and spread the jam on the bread.
hint-7 = Öffne den Schrank in der Küche und streich die Marmelade auf das Brot.

# hint-8 = Magnie will help if he gets a piece. Osla knows what he means.
hint-8 = Magnie hilft, wenn er einen Reiter bekommt. Osla weiß, was er damit meint.

# hint-9 = Take the spade from the kirkyard, dig the turnips in the kailyard, and give the turnip to the pig.
hint-9 = Hol den Spaten vom Kirchhof, grab im Kohlgarten die Steckrüben aus und gib dem Schwein die Steckrübe.

# hint-10 = You need what is in the store. What would a pig get up for?
hint-10 = Du brauchst, was im Lager ist. Wofür würde ein Schwein aufstehen?

# hint-11 = Dig the sand on the strand, with the spade.
hint-11 = Geh an den Strand und grab mit dem Spaten im Sand.

# hint-12 = Talk to the man in the boathouse, and watch his hands.
hint-12 = Sprich mit dem Mann im Bootshaus und achte auf seine Hände.

# hint-13 = Open the sea chest on the strand, and read the book.
hint-13 = Öffne die Seekiste am Strand und lies das Buch.

# hint-14 = Show three different things to {$ilmar}. Any will do.
hint-14 = Zeig {DAT($ilmar)} drei verschiedene Dinge, egal welche.

# hint-15 = Talk to {$ilmar} again. He is offering a lesson.
hint-15 = Sprich noch einmal mit {DAT($ilmar)}. Er bietet dir Unterricht an.

# hint-16 = Tell Ilmar about the ferry.
hint-16 = Erzähl Ilmar von der Fähre.

# hint-17 = Bring both helpers to the boathouse, and say “Magnie and Ilmar, push the boat”.
hint-17 = Bring beide Helfer ins Bootshaus und sag: „Magnie und Ilmar, schiebt das Boot“.

# hint-18 = The paraffin is in the cave, and the boat takes two to launch.
hint-18 = Das Petroleum ist in der Höhle, und das Boot kommt nur zu zweit ins Wasser.

# hint-19 = With the torch from the store switched on, row south and east. In the cave, switch it off.
hint-19 = Schalte die Taschenlampe aus dem Lager ein und rudere nach Süden, dann nach Osten. Schalte sie in der Höhle aus.

# hint-20 = Row to the cave with a light. Then what did Ilmar mean by “sammo”? You could ask him, or look it up.
hint-20 = Rudere mit einem Licht zur Höhle. Und was meinte Ilmar mit „sammo“? Du könntest ihn fragen oder es nachschlagen.

# hint-21 = Go northeast from the sea cave, switch on the torch, and take the can.
hint-21 = Rudere von der Meereshöhle nach Nordosten, schalte die Taschenlampe ein und nimm den Kanister.

# hint-22 = At the foot of the tower, give Magnie the lit torch and say “Magnie, go down”. Take Ilmar up to the watch room, and say “Magnie and Ilmar, pull the rope”.
hint-22 = Gib Magnie am Fuß des Turms die eingeschaltete Taschenlampe und sag: „Magnie, geh nach unten“. Steig mit Ilmar in den Wachraum und sag: „Magnie und Ilmar, zieht am Seil“.

# hint-23 = The card in the tower’s watch room says how to wind the clockwork. Who is small, who is strong, and who will need a light?
hint-23 = Die Dienstanweisung im Wachraum des Turms erklärt, wie man das Uhrwerk aufzieht. Wer ist klein, wer ist stark, und wer wird Licht brauchen?

# hint-24 = Take the paraffin up to the lamp room, and fill the burner.
hint-24 = Bring das Petroleum in den Laternenraum und füll den Brenner.

# hint-25 = Light the burner, with the matches from the store.
hint-25 = Zünde den Brenner an, mit den Streichhölzern aus dem Lager.

## teamwork.toml

# heave = {$actor} {-heave} at {$thing}.
heave = {$actor} {-rucken} mit aller Kraft an {DAT($thing)}.

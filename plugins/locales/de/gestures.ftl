dig = Es würde nichts bringen, in {DAT($thing)} zu graben.

## Senses

smell = {$actor} {-riechen} an {DAT($thing)} und {-bemerken} nichts Ungewöhnliches.
smell-2 = {$actor} {-schnuppern} und {-bemerken} nichts Ungewöhnliches.
listen = {$actor} {-lauschen} {DAT($thing)} und {-erfahren} nichts Neues.
listen-2 = {$actor} {-lauschen} einen Moment und {-erfahren} nichts Neues.
touch = {$actor} {VERB("berühren")} {$thing} mit {DAT($tool)}, doch nichts {-geschieht}.
touch-2 = {$actor} {VERB("berühren")} {$thing} und {VERB("spüren")} nichts Ungewöhnliches.
taste = {$actor} {-kosten} {$thing} und {-bemerken} nichts Ungewöhnliches.
taste-person = {$thing} {-wollen} nicht abgeleckt werden.
look_through = {$actor} {-schauen} durch {$thing} und {-sehen} nichts Neues.
look_through-2 = {$actor} {VERB("können")} durch {$thing} nichts sehen.
look_through-dark = Es {-ist} zu dunkel, um {$thing} zu erkennen.
reach_in = In {ACC($thing)} {-kann} man nicht hineingreifen.
consult = {$actor} {-finden} dazu nichts in {DAT($thing)}.
find = {$thing} {-sein} gleich hier.
find-2 = {$place} {-haben} {$thing}.
find-3 = {$thing} {-sein} auf {DAT($place)}.
find-4 = {$thing} {-sein} in {DAT($place)}.
count = Es würde nichts bringen, {$thing} zu zählen.
measure = Es würde nichts bringen, {$thing} zu messen.

## Force

attack = Ein Angriff auf {$thing} würde alles nur schlimmer machen.
hit = Es würde nichts bringen, {$thing} zu schlagen.
kick = Es würde nichts bringen, gegen {$thing} zu treten.
break = Es würde niemandem helfen, {$thing} zu zerstören.
cut = Es würde niemandem helfen, {$thing} zu zerschneiden.
tear = Es würde niemandem helfen, {$thing} zu zerreißen.
pierce = Es würde niemandem helfen, {$thing} zu durchbohren.
bend = {$thing} {-bleiben} besser in dieser Form.
pry = {$thing} {-geben} auch mit Gewalt nicht nach.
burn = Es wäre leichtsinnig, {$thing} in Brand zu setzen.
melt = {$thing} {-lassen} sich nicht schmelzen.
shoot = Mit {DAT($tool)} auf {$thing} zu schießen, würde alles nur schlimmer machen.
shoot-2 = Es {-gibt} keinen Grund, auf {$thing} zu schießen.
throw_way = Es würde nichts bringen, {$thing} dorthin zu werfen.
throw_over = Es würde nichts bringen, {$thing} an {DAT($target)} vorbeizuwerfen.

## Fiddling

pull = {$actor} {-ziehen} an {DAT($thing)}, doch nichts {-geschieht}.
pull-person = {$thing} {-wollen} nicht gezogen werden.
turn = {$actor} {-versuchen}, {$thing} zu drehen, doch nichts {-geschieht}.
turn-person = {$thing} {-wollen} nicht gedreht werden.
turn_over = {$thing} {-bleiben} besser so herum.
set = {$thing} {-lassen} sich darauf nicht einstellen.
adjust = {$thing} {VERB("müssen")} nicht eingestellt werden.
lift = Es würde nichts bringen, {$thing} anzuheben.
lower = Es würde nichts bringen, {$thing} zu senken.
move_with = {$tool} {-helfen} nicht dabei, {$thing} zu bewegen.
put_under = Unter {DAT($target)} {-ist} kein guter Platz für {$thing}.
put_behind = Hinter {DAT($target)} {-ist} kein guter Platz für {$thing}.
put_through = {$thing} {-passen} nicht durch {$target}.
cover = Es würde nichts bringen, {$thing} mit {DAT($tool)} zu bedecken.
squeeze = {$actor} {VERB("drücken")} {$thing} zusammen, doch nichts {-geschieht}.
squeeze-person = {$thing} {-wollen} nicht gequetscht werden.
rub = {$actor} {-reiben} {$thing}, doch nichts {-geschieht}.
rub-person = {$thing} {-wollen} nicht abgerieben werden.
shake = {$actor} {VERB("schütteln")} {$thing}, doch nichts {VERB("löst")} sich.
shake-person = {$thing} {-wollen} nicht geschüttelt werden.
wave_thing = {$actor} {-schwenken} {$thing}, doch nichts {-geschieht}.
swing = Es würde nichts bringen, {$thing} zu schwingen.
point = {$actor} {-richten} {$tool} auf {$thing}.
point-2 = {$actor} {-zeigen} auf {$thing}.
knock = {$actor} {-klopfen} an {$thing}, doch niemand {-antwortet}.
knock-person = {$thing} {-wollen} nicht abgeklopft werden.
ring = {$actor} {VERB("können")} {DAT($thing)} keinen Ton entlocken.
blow = {$actor} {-pusten} auf {$thing}, doch nichts {-geschieht}.
play = {$thing} {-sein} nicht zum Spielen da.
wind = {$thing} {-lassen} sich nicht aufwickeln.
fold = Es {-gibt} keinen Grund, {$thing} zu falten.
unfold = {$thing} {-lassen} sich nicht entfalten.
inflate = {$thing} {-lassen} sich nicht aufblasen.
deflate = Aus {DAT($thing)} {VERB("lässt")} sich keine Luft ablassen.
type_on = Auf {DAT($thing)} {VERB("lässt")} sich nichts eintippen.
type = {$actor} {-haben} nichts zur Hand, um das einzugeben.

## Fastening

tie = Es würde nichts bringen, {$thing} an {$target} zu binden.
tie-2 = Es würde nichts bringen, {$thing} festzubinden.
untie = {$thing} {-sein} nirgends festgebunden.
attach = {$thing} {-lassen} sich nicht an {DAT($target)} befestigen.
detach = {$thing} {-lassen} sich von nichts lösen.
fasten = An {DAT($thing)} {-gibt} es nichts festzumachen.
unfasten = An {DAT($thing)} {-gibt} es nichts loszumachen.
plug = {$thing} {-lassen} sich nicht anschließen.
unplug = {$thing} {-sein} nicht angeschlossen.
screw = An {DAT($thing)} {-gibt} es nichts festzuschrauben.
unscrew = An {DAT($thing)} {-gibt} es nichts abzuschrauben.
repair = {$actor} {-sehen} an {DAT($thing)} nichts, was zu reparieren wäre.
dismantle = {$thing} {-bleiben} besser ganz.

## Chores

fill = {$thing} {-lassen} sich nicht mit {DAT($source)} füllen.
fill-2 = {$actor} {-haben} nichts, um {$thing} zu füllen.
pour = {$thing} über {$target} zu gießen, gäbe nur eine Sauerei.
pour-2 = {$thing} auszugießen, gäbe nur eine Sauerei.
water = {$thing} {-bleiben} besser trocken.
dip = Es würde nichts bringen, {$thing} in {$target} zu tauchen.
mix = {$thing} {-lassen} sich nicht mit {DAT($target)} mischen.
mix-2 = {$thing} {VERB("müssen")} nicht umgerührt werden.
clean = {$thing} {-sein} sauber genug.
dry = {$thing} {VERB("müssen")} nicht getrocknet werden.
oil = {$thing} {VERB("müssen")} nicht geölt werden.
sharpen = {$thing} {VERB("müssen")} nicht geschärft werden.
cook = {$thing} {-werden} durch Erhitzen nicht besser.
paint = {$thing} {-brauchen} keine Verzierung.
write = {$thing} {-bleiben} besser unbeschriftet.
bury = Es {-gibt} keinen Grund, {$thing} verschwinden zu lassen.

## The body

jump = {$actor} {-springen} hoch und {-landen} an derselben Stelle.
jump_over = Es würde nichts bringen, über {$thing} zu springen.
climb = {$thing} {-lassen} sich nicht erklettern.
climb_down = An {DAT($thing)} {VERB("führt")} kein Weg hinunter.
cross = {$thing} {-lassen} sich nicht überqueren.
ride = Mit {DAT($thing)} {-kommt} man so nirgendwohin.
swim = In {DAT($thing)} {-kann} man nicht schwimmen.
swim-2 = {$actor} {VERB("können")} hier nirgends schwimmen.
fly = {$actor} {VERB("können")} nicht fliegen.
hide = {$thing} {-taugen} nicht als Versteck.
hide-2 = {$actor} {-sehen} hier kein gutes Versteck.
lean = {$actor} {-lehnen} einen Moment an {DAT($thing)}.
kneel = {$actor} {-gehen} kurz in die Hocke.
stretch = {$actor} {-strecken} die Glieder.
dance = {$actor} {-tanzen} ein paar Schritte um {$person} herum.
dance-2 = {$actor} {-tanzen} ein paar Schritte.
sleep = {$actor} {-sein} zu wach zum Schlafen.
wake_up = {$actor} {-sein} schon wach.
breathe = {$actor} {-atmen} tief durch.
yawn = {$actor} {VERB("gähnen")}.
cough = {$actor} {-husten}.
think = {$actor} {-denken} eine Weile nach, doch ein neuer Einfall {-bleibt} aus.
pray = {$actor} {-beten}, doch es {-kommt} keine Antwort.
sing = {$actor} {-singen} ein paar Takte.
whistle = {$actor} {-pfeifen} ein paar Töne.
yell = {$actor} {VERB("stoßen")} einen Schrei aus.
cast = {$actor} {-kennen} keinen solchen Zauber.
xyzzy = Dieses Wort {-hat} hier keine Macht.

## Manners

yes = {$actor} {-stimmen} zu, obwohl niemand gefragt {-hat}.
no = {$actor} {-lehnen} ab, obwohl niemand gefragt {-hat}.
sorry = {$actor} {-bitten} {$person} um Verzeihung.
sorry-2 = {$actor} {-bitten} um Verzeihung.
thank = {$actor} {-sagen} {DAT($person)} ein paar herzliche Worte.
goodbye = {$actor} {-sagen} {DAT($person)} Auf Wiedersehen.
goodbye-2 = {$actor} {-sagen} Auf Wiedersehen.
call = {$actor} {-rufen} nach {DAT($person)}.
wave = {$actor} {-winken} {DAT($person)} zu.
wave-2 = {$actor} {-winken}.
nod = {$actor} {-nicken} {DAT($person)} zu.
nod-2 = {$actor} {-nicken}.
shrug = {$actor} {-zucken} mit den Schultern.
bow = {$actor} {-machen} eine Verbeugung vor {DAT($person)}.
bow-2 = {$actor} {-machen} eine Verbeugung.
smile = {$actor} {VERB("lächeln")} {$person} an.
smile-2 = {$actor} {VERB("lächeln")}.
laugh = {$actor} {-lachen} über {$person}.
laugh-2 = {$actor} {-lachen}.
cry = {$actor} {-blasen} einen Moment lang Trübsal.
clap = {$actor} {-klatschen}.
curse = {$actor} {-murmeln} etwas Unflätiges.
insult = {$person} zu beleidigen, brächte keine Freunde ein.
threaten = {$person} zu bedrohen, brächte keine Freunde ein.
kiss = Das {-ist} nicht der Moment, {$person} zu küssen.
hug = Das {-ist} nicht der Moment, {$person} zu umarmen.
pat = {$actor} {-streicheln} {$thing}.
shake_hands = {$actor} {VERB("schütteln")} {DAT($person)} die Hand.
shake_hands-lifeless = {DAT($person)} {-kann} man nicht die Hand schütteln.
wake = {$person} {-schlafen} nicht.
feed = {$person} {-scheinen} keinen Hunger zu haben.
assist = {$person} {-brauchen} gerade keine Hilfe.
buy = {$thing} {-stehen} nicht zum Verkauf.
sell = Niemand {-will} {$thing} kaufen.
pay = {$actor} {-schulden} {DAT($person)} nichts.

## Shared checks

disobey = {$actor} {-haben} keine Lust dazu.
reach-distant = {$it} {-sein} außer Reichweite.
reach-closed = {$box} {-sein} im Weg.
hold-first = {$actor} {-halten} {$it} nicht in der Hand.
unworn-first = {$actor} {-haben} {$it} noch an.
footing-first = {$actor} {VERB("müssen")} dazu auf dem Boden stehen.

## Handling

take = {$actor} {-nehmen} {$thing}.
take-self = {$actor} {VERB("können")} {$thing} nicht selbst tragen.
take-person = {$thing} {-wollen} nicht getragen werden.
take-part = {$thing} {VERB("gehören")} zu {DAT($whole)}.
take-fixed = {$thing} {-lassen} sich nicht von der Stelle bewegen.
take-held = {$actor} {-haben} {$thing} schon.
take-owned = {$owner} {-geben} {$thing} nicht aus der Hand.
take-under = {$actor} {VERB("müssen")} {$thing} zuerst verlassen.
take-full = {$actor} {VERB("können")} nicht noch mehr tragen.
drop = {$actor} {-legen} {$thing} ab.
drop-part = {$thing} {VERB("gehören")} zu {DAT($whole)}.
drop-unheld = {$actor} {-haben} {$thing} nicht dabei.
put_on = {$actor} {-legen} {$thing} auf {$support}.
put_on-unfit = Auf {ACC($support)} {VERB("lässt")} sich nichts legen.
put_on-itself = {$thing} {VERB("können")} nicht auf sich selbst liegen.
put_on-there = {$thing} {-sein} schon auf {DAT($support)}.
put_on-full = Auf {DAT($support)} {-ist} kein Platz mehr.
put_in = {$actor} {-legen} {$thing} in {$box}.
put_in-unfit = In {ACC($box)} {VERB("lässt")} sich nichts hineinlegen.
put_in-itself = {$thing} {VERB("können")} nicht in sich selbst liegen.
put_in-there = {$thing} {-sein} schon in {DAT($box)}.
put_in-closed = {$box} {-sein} geschlossen.
put_in-full = In {DAT($box)} {-ist} kein Platz mehr.
empty-unfit = {$thing} {-lassen} sich nicht leeren.
empty-owned = {$owner} {-geben} {$thing} nicht aus der Hand.
empty-closed = {$thing} {-sein} geschlossen.
empty-bare = {$thing} {-sein} schon leer.
push = {$actor} {VERB("drücken")} gegen {$thing}, doch nichts {-geschieht}.
push-person = {$thing} {-wollen} nicht geschoben werden.
push_to = {$actor} {-schieben} {$thing} vor {$target}.
push_to-person = {$thing} {-wollen} nicht geschoben werden.
push_to-fixed = {$thing} {-lassen} sich nicht von der Stelle bewegen.
push_to-itself = {$thing} {-lassen} sich nicht vor sich selbst schieben.
push_to-aloft = Es {-gibt} keinen freien Weg zu {DAT($target)}.
push_to-shut-in = {$actor} {-kommen} nicht an {$thing} heran.
push_to-held = {$actor} {VERB("müssen")} {$thing} zuerst abstellen.
push_to-raised = {$thing} {VERB("müssen")} dazu auf dem Boden stehen.
push_to-there = {$thing} {-stehen} schon vor {DAT($target)}.
throw = {$actor} {-werfen} {$thing} gegen {$target}, doch nichts {-geschieht}.
throw-2 = {$actor} {-werfen} {$thing} auf den Boden.
throw-itself = {$thing} {-lassen} sich nicht gegen sich selbst werfen.
throw-person = {$target} {-wollen} nicht beworfen werden.

## Looking

examine = {$actor} {-untersuchen} {$thing}.
examine-dark = Es {-ist} zu dunkel, um {$thing} zu erkennen.
examine-plain = {$actor} {-entdecken} an {DAT($thing)} nichts Besonderes.
examine-vague = {$actor} {VERB("können")} {$thing} nur undeutlich erkennen.
examine-openable = {$thing} {-sein} offen.
examine-openable-2 = {$thing} {-sein} geschlossen.
examine-device = {$thing} {-sein} eingeschaltet.
examine-device-2 = {$thing} {-sein} ausgeschaltet.
look_way = {$actor} {-sehen} dort {$gate}.
look_way-2 = Ein Weg {VERB("führt")} {TOWARD($way)}.
look_way-3 = {$actor} {-sehen} in dieser Richtung nichts Besonderes.
look_way-dark = Es {-ist} zu dunkel, um etwas zu sehen.
look_in = {$actor} {-schauen} in {$thing}.
look_in-dark = Es {-ist} zu dunkel, um {$thing} zu erkennen.
look_in-solid = In {ACC($thing)} {-kann} man nicht hineinsehen.
look_in-closed = {$thing} {-sein} geschlossen.
search = {$actor} {-durchsuchen} {$thing}.
search-2 = {$actor} {-durchsuchen} {$thing} und {-finden} nichts Interessantes.
search-person = {$thing} {-wollen} nicht durchsucht werden.
search-closed = {$thing} {-sein} geschlossen.
look_under = {$actor} {-finden} unter {DAT($thing)} nichts Interessantes.
look_behind = {$actor} {-finden} hinter {DAT($thing)} nichts Interessantes.
discover = {$actor} {-durchsuchen} {$thing} und {-finden} {A($find)}.
read = {$actor} {-lesen} {$thing}.
read-dark = Es {-ist} zu dunkel, um {$thing} zu lesen.

## Locks

open = {$actor} {VERB("öffnen")} {$thing}.
open-unfit = {$thing} {-lassen} sich nicht öffnen.
open-already = {$thing} {-sein} schon offen.
open-owned = {$owner} {-geben} {$thing} nicht aus der Hand.
open-key = {$thing} {-bleiben} abgeschlossen.
open-locked = {$thing} {-sein} abgeschlossen.
open-blocked = {$thing} {-gehen} nicht auf: Auf der anderen Seite {-steht} etwas davor.
close = {$actor} {VERB("schließen")} {$thing}.
close-unfit = {$thing} {-lassen} sich nicht schließen.
close-already = {$thing} {-sein} schon geschlossen.
close-owned = {$owner} {-geben} {$thing} nicht aus der Hand.
unlock = {$actor} {VERB("schließen")} {$thing} mit {DAT($key)} auf.
unlock-unfit = {$thing} {-haben} kein Schloss.
unlock-already = {$thing} {-sein} nicht abgeschlossen.
unlock-unheld = {$actor} {-halten} {$key} nicht in der Hand.
unlock-wrong = {$key} {-passen} nicht zu {DAT($thing)}.
lock = {$actor} {VERB("schließen")} {$thing} mit {DAT($key)} ab.
lock-unfit = {$thing} {-haben} kein Schloss.
lock-already = {$thing} {-sein} schon abgeschlossen.
lock-unheld = {$actor} {-halten} {$key} nicht in der Hand.
lock-wrong = {$key} {-passen} nicht zu {DAT($thing)}.
lock-open = {$thing} {-sein} offen.

## Travel

go = {$actor} {-gehen} {TOWARD($way)}.
go-nowhere = {$actor} {VERB("können")} nicht in diese Richtung gehen.
go-seated = {$actor} {VERB("müssen")} dazu auf dem Boden stehen.
go-closed = Der Weg {-ist} versperrt.
go-arrive = {A($actor)} {-kommen} an.
go_to-here = {$actor} {-sein} schon in {DAT($place)}.
go_to-unknown = {$actor} {-kennen} keinen Weg von hier zu {DAT($place)}.
go_to-thing = {$actor} {-gehen} zu {DAT($place)}.
head_for-lost = {$actor} {-kennen} keinen Weg von hier zu {DAT($place)}.
enter = {$actor} {-nehmen} auf {DAT($place)} Platz.
enter-2 = {$actor} {-steigen} in {$place}.
enter-unfit = {$actor} {VERB("können")} weder in noch auf {$place} steigen.
enter-already = {$actor} {-sein} schon dort.
enter-owned = {$owner} {-geben} {$place} nicht aus der Hand.
enter-held = {$actor} {VERB("müssen")} {$place} zuerst abstellen.
enter-elsewhere = {$actor} {VERB("müssen")} dazu auf dem Boden stehen.
enter-closed = {$place} {-sein} geschlossen.
enter-full = {$place} {-bieten} keinen Platz mehr.
get_out = {$actor} {-verlassen} {$place}.
get_out-2 = {$actor} {-steigen} aus {DAT($place)}.
get_out-outside = {$actor} {-sein} weder in noch auf {DAT($place)}.
get_out-closed = {$place} {-sein} geschlossen.
stand = {$actor} {-stehen} schon.
exit = Es gibt hier keinen eindeutigen Ausgang; nenne eine Richtung.
push_way-person = {$thing} {-wollen} nicht geschoben werden.
push_way-fixed = {$thing} {-lassen} sich nicht von der Stelle bewegen.
push_way-raised = {$thing} {VERB("müssen")} dazu auf dem Boden stehen.
push_way-nowhere = {$thing} {-lassen} sich nicht in diese Richtung schieben.
push_way-along = {$actor} {-schieben} {$thing} mit.
follow = {$actor} {-folgen} {DAT($person)} von nun an.
follow-still = {$person} {-gehen} nirgendwohin.
stay = {$actor} {-bleiben} stehen.
wait = Die Zeit {-vergeht}.

## Gear

wear = {$actor} {-ziehen} {$thing} an.
wear-unfit = {$thing} {-lassen} sich nicht anziehen.
wear-already = {$actor} {-haben} {$thing} schon an.
take_off = {$actor} {-ziehen} {$thing} aus.
take_off-unworn = {$actor} {-haben} {$thing} nicht an.
eat = {$actor} {-essen} {$thing}.
eat-unfit = {$thing} {-sein} offensichtlich nicht essbar.
drink = {$actor} {-trinken} {$thing}.
drink-unfit = {$thing} {-sein} offensichtlich nicht trinkbar.
drink-owned = {$owner} {-geben} {$thing} nicht aus der Hand.
switch_on = {$actor} {-schalten} {$thing} ein.
switch_on-unfit = {$thing} {-lassen} sich nicht einschalten.
switch_on-already = {$thing} {-sein} schon eingeschaltet.
switch_on-owned = {$owner} {-geben} {$thing} nicht aus der Hand.
switch_off = {$actor} {-schalten} {$thing} aus.
switch_off-unfit = {$thing} {-lassen} sich nicht ausschalten.
switch_off-already = {$thing} {-sein} schon ausgeschaltet.
switch_off-owned = {$owner} {-geben} {$thing} nicht aus der Hand.
use = Es ist nicht klar, wie {NOM($actor)} {$thing} mit {DAT($target)} benutzen {-sollen}; sag genauer, was zu tun ist.
use-2 = Es ist nicht klar, wie {NOM($actor)} {$thing} benutzen {-sollen}; sag genauer, was zu tun ist.

## Talk

order-deaf = {$person} {-nehmen} keine Befehle an.
give = {$actor} {-geben} {DAT($person)} {$thing}.
give-lifeless = {$person} {VERB("können")} nichts entgegennehmen.
give-self = Davon {-haben} {NOM($actor)} nichts.
give-has = {$person} {-haben} {$thing} schon.
give-unwanted = {$person} {-wollen} {$thing} nicht haben.
give-full = {$person} {VERB("können")} nicht noch mehr tragen.
ask_for = {$person} {-geben} {DAT($actor)} {$thing}.
ask_for-lifeless = Es {-hat} keinen Sinn, {$person} um etwas zu bitten.
ask_for-lacking = {$person} {VERB("können")} {$thing} nicht hergeben.
ask_for-kept = {$person} {-wollen} {$thing} lieber behalten.
ask_for-shut = {$box} {-sein} im Weg.
ask_for-full = {$actor} {VERB("können")} nicht noch mehr tragen.
show = {$person} {-betrachten} {$thing} ohne großes Interesse.
show-lifeless = {DAT($person)} {-kann} man nichts zeigen.
ask = {$person} {-haben} dazu nichts zu sagen.
ask-lifeless = Es {-hat} keinen Sinn, mit {DAT($person)} zu reden.
tell = {$person} {-zeigen} daran kein Interesse.
tell-lifeless = Es {-hat} keinen Sinn, mit {DAT($person)} zu reden.
greet = {$actor} {VERB("begrüßen")} {$person}.
greet-lifeless = Es {-hat} keinen Sinn, mit {DAT($person)} zu reden.
introduce = {$actor} {-stellen} {REFLEXIVE($actor)} {DAT($person)} vor.
introduce-lifeless = Es {-hat} keinen Sinn, mit {DAT($person)} zu reden.
introduce-answer = {$actor} {-kennen} {$person} jetzt mit Namen.
say = {$actor} {-sagen} zu {DAT($person)}: „{$words}“
say-2 = {$actor} {-sagen}: „{$words}“
shout = {$actor} {-rufen} {DAT($person)} zu: „{$words}“
shout-2 = {$actor} {-rufen}: „{$words}“
whisper = {$actor} {VERB("flüstern")} {DAT($person)} zu: „{$words}“

## Digging

diggable-spent = {$thing} {-sein} schon umgegraben.
diggable-tool = {$actor} {-brauchen} etwas Besseres, um in {DAT($thing)} zu graben.
diggable-dig = {$actor} {-graben} in {DAT($thing)} und {VERB("stoßen")} auf {A($find)}.
diggable-dig-2 = {$actor} {-graben} in {DAT($thing)} und {-finden} nichts.

## The game itself

cancel = In Ordnung.
verbosity = Orte werden immer ausführlich beschrieben.
version = Dieses Spiel läuft mit Wordglass.
quit = Auf Wiedersehen.
score = Du hast {$score} {$score ->
        [one] Punkt
       *[other] Punkte
    } nach {$turns ->
        [one] einem Zug
       *[other] {$turns} Zügen
    }.
help = Sag in einfachen Worten, was zu tun ist: „schau dich um“, „untersuche die Tür“, „nimm die Lampe und geh nach Norden“, „leg alles außer dem Schlüssel in den Kasten“, „frag Bob nach dem Buch“, „Alice und Bob, geht nach unten“. Als Abkürzungen gibt es „l“ zum Umschauen, „u“ zum Untersuchen, „i“ für das Inventar, „z“ zum Warten sowie „n“, „o“, „h“ (hoch), „r“ (runter) und so weiter. „Geh zu“ führt an jeden schon besuchten Ort zurück.

    Zum Spiel selbst: „rückgängig“, „nochmal“, „hoppla“ mit dem richtigen Wort, „Punkte“, „speichern“ und „laden“ mit oder ohne Namen, „Protokoll“, „Neustart“ und „Ende“.

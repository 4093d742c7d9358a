## When a line goes no further

empty-line = Gib einen Befehl ein, zum Beispiel „schau dich um“ oder „Hilfe“.
long-line = Diese Zeile ist länger als die erlaubten {$limit} Bytes, daher wurde nichts davon ausgeführt.
long-chain = Diese Zeile hat mehr als die erlaubten {$limit} Befehle, daher wurde der Rest nicht ausgeführt.
deep-phrase = Das sind mehr als die erlaubten {$limit} Orte oder Besitzer hintereinander.
deep-order = Hier stecken mehr als {$limit} Befehle ineinander; mehr sind nicht möglich.
unknown-verb = „{$words}“ ist kein Verb, das ich kenne.
unknown-grammar = Ich kenne das Verb „{$verb}“, verstehe aber den Rest von „{$words}“ nicht.
negated = Gut, dann geschieht nichts.
aborted = Schon gut.
rest-dropped = Nicht ausgeführt: „{$words}“
corrected = Ich lese „{$typed}“ als „{$words}“.
suggestion = „{$typed}“ gibt es hier nicht. Meinst du „{$words}“?
not-here = {$actor} {VERB("können")} „{$words}“ hier nicht sehen.
not-there = {$actor} {-finden} „{$words}“ weder in noch auf {DAT($place)}.
unclear-pronoun = Es ist nicht klar, was hier mit „{$words}“ gemeint ist.
nothing-suitable = {$actor} {-haben} hier nichts, womit das ginge.
too-few = {$actor} {-sehen} nur {$count ->
        [one] ein Ding, auf das
       *[other] {$count} Dinge, auf die
    } „{$words}“ passt.
only-one = Das geht nur mit einer Sache auf einmal, nicht mit „{$words}“.
not-offered = {$actor} {VERB("können")} das mit „{$words}“ nicht tun.
nothing-happens = Nichts {-geschieht}.
speechless = {$actor} {VERB("können")} nicht sprechen.
not-followed = {$actor} {-verstehen} das nicht.
order-done = {$actor} {-folgen} der Aufforderung.
order-failed = {$actor} {VERB("können")} das nicht tun.
out-of-fuel = Die Regeln haben ihr Limit überschritten, daher wurde der Zug zurückgenommen. Die Kette war: {$chain}

## The game itself

game-over = Das Spiel ist vorbei. Möglich sind noch „rückgängig“, „laden“, „Neustart“ und „Ende“.
won = Du hast gewonnen, mit {$score} {$score ->
        [one] Punkt
       *[other] Punkten
    } nach {$turns} {$turns ->
        [one] Zug
       *[other] Zügen
    }.
lost = Du hast verloren, mit {$score} {$score ->
        [one] Punkt
       *[other] Punkten
    } nach {$turns} {$turns ->
        [one] Zug
       *[other] Zügen
    }.
undone = Der letzte Zug ist zurückgenommen.
nothing-to-undo = Es gibt keinen Zug, der sich zurücknehmen ließe.
nothing-to-repeat = Es gibt keinen Befehl, der sich wiederholen ließe.
nothing-to-correct = Es gibt kein Wort zu korrigieren.
saved = Gespeichert als {$name}.
restored = Geladen aus {$name}.
recording = Das Spiel wird in {$name} protokolliert.
not-recording = Es wird jetzt kein Protokoll geführt.
file-failed = Das hat mit „{$name}“ nicht geklappt: {$cause}. Das Spiel ist unverändert.
no-files = Dieses Spiel kann keine Dateien verwenden.
shared-world = Diese Welt ist mit anderen geteilt. Niemand kann Züge zurücknehmen, neu starten, speichern, laden oder Dateien schreiben.
untranslated = Für diese Welt gibt es keine Übersetzung in die Sprache {$wanted}. Vorhanden sind: {$languages}.
verbatim = {$words}

## Questions

ask-which = {WHICH($thing)} ({$options})?
ask-what = {$command}?
relay-which = {$actor} {-fragen}: „{WHICH($thing)} ({$options})?“
relay-what = {$actor} {-fragen}: „{$command}?“

## Places

room-title = {BARE(NOM($room))}
room-title-within = {BARE(NOM($room))} ({$on ->
        [1] auf
       *[0] in
    } {DAT($place)})
dark-title = Dunkelheit
dark = Es {-ist} stockdunkel, und {NOM($actor)} {VERB("können")} nichts sehen.
unseeing = {$actor} {VERB("können")} überhaupt nichts sehen.
things-here = {$actor} {-sehen} hier {A($things)}.
people-here = {A($things)} {-sein} hier.
things-in = In {DAT($place)} {-befinden} sich {A(NOM($things))}.
things-on = Auf {DAT($place)} {-befinden} sich {A(NOM($things))}.
things-near = Vor {DAT($place)} {-stehen} {A(NOM($things))}.
carrying = {$actor} {-haben} {A($things)} dabei.
wearing = {$actor} {-tragen} {A($things)}.
empty-handed = {$actor} {-haben} nichts dabei.
nothing-in = {$place} {-sein} leer.
nothing-on = Auf {DAT($place)} {-liegt} nichts.
exits = {$actor} {VERB("können")} {TOWARD($ways)} gehen.
door-exit = {A($door)} {VERB("führen")} {TOWARD($way)} und {-sein} {$open ->
        [1] offen
       *[0] geschlossen
    }.

## Names that need a place to tell them apart

name-in = {$thing} in {DAT($place)}
name-on = {$thing} auf {DAT($place)}
name-owned = {$thing} von {DAT($place)}

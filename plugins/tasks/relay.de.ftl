### Write each message under its comment, with the same id. Keep the comment: `wordglass check`
### compares it with the original, and tells you when that has changed.
###
### {$thing} is a name, and {A($thing)}, {DAT($thing)} and the like give it features. {VERB("lemma")}
### agrees with its subject, and {AGREE("lemma", $thing)} with that value. The text of a rule can
### always use $actor, and that of a thing $self too. Indent every line of a message but the first.

## relay.toml

# title = Eyes and Hands
title = Augen und Hände

# intro = You are the guide. Things of certain colours must go into your basket, one at a time, but only the porter may pick them up, and the porter cannot see colours. Point out the right thing, have it handed to you, and put it in the basket. If the porter picks up a wrong one, you both lose.
intro = Du bist der Lotse. Dinge in bestimmten Farben müssen nacheinander in deinen Korb, doch nur der Träger darf sie aufheben, und er kann keine Farben sehen. Zeig auf das richtige Ding, lass es dir geben und leg es in den Korb. Hebt der Träger ein falsches auf, verliert ihr beide.

# intro-2 = You are the porter. Things of certain colours must go into the guide's basket, one at a time. Only you may pick them up, but only the guide can see colours. Learn from the guide which thing is right, take it, and give it to the guide. If you pick up a wrong one, you both lose.
intro-2 = Du bist der Träger. Dinge in bestimmten Farben müssen nacheinander in den Korb des Lotsen. Nur du darfst sie aufheben, doch nur der Lotse kann Farben sehen. Lass dir von ihm zeigen, welches Ding das richtige ist, nimm es und gib es ihm. Hebst du ein falsches auf, verliert ihr beide.

# announce = The colour that is wanted now is {$colour}.
announce = Gesucht ist jetzt etwas, das {$colour} ist.

# Can also use $thing, $source
# hands-off = Only the porter may pick that up.
hands-off = Nur der Träger darf das aufheben.

# Can also use $thing, $box
# packer = Only the guide may pack the basket.
packer = Nur der Lotse darf den Korb packen.

# Can also use $source
# blunder = {$thing} {-be} the wrong colour.
blunder = {$thing} {-haben} die falsche Farbe.

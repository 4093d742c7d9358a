### Write each message under its comment, with the same id. Keep the comment: `wordglass check`
### compares it with the original, and tells you when that has changed.
###
### {$thing} is a name, and {A($thing)}, {DAT($thing)} and the like give it features. {VERB("lemma")}
### agrees with its subject, and {AGREE("lemma", $thing)} with that value. The text of a rule can
### always use $actor, and that of a thing $self too. Indent every line of a message but the first.

## errand.toml

# title = The Right One
title = Das Richtige

# intro = Your neighbour has left some things in this house, and has come to collect them. Give her what she asks for. She will take offence if you hand her anything that is not hers.
intro = Deine Nachbarin hat ein paar Sachen in diesem Haus liegen lassen und will sie abholen. Gib ihr, worum sie bittet. Sie nimmt es übel, wenn du ihr etwas gibst, das ihr nicht gehört.

# state_request = “Please bring me my {BARE($thing)},” says {$neighbour}.
state_request = „Bring mir bitte {$thing ->
        [f] meine
        [n] mein
       *[m] meinen
    } {BARE(ACC($thing))}“, sagt {NOM($neighbour)}.

# state_choice = “I mean {$thing},” says {$neighbour}.
state_choice = „Ich meine {ACC($thing)}“, sagt {NOM($neighbour)}.

# Can also use $person, $topic
# clarify-stranger = Only {$neighbour} can answer that.
clarify-stranger = Das kann nur {NOM($neighbour)} beantworten.

# Can also use $thing
# offend = “That is not what I asked for,” says {$person}, and she leaves in a huff.
offend = „Darum habe ich nicht gebeten“, sagt {NOM($person)} und geht beleidigt davon.

# Can also use $thing, $person
# deliver = “That is the one, thank you.”
deliver = „Genau das habe ich gesucht, danke.“

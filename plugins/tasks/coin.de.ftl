### Write each message under its comment, with the same id. Keep the comment: `wordglass check`
### compares it with the original, and tells you when that has changed.
###
### {$thing} is a name, and {A($thing)}, {DAT($thing)} and the like give it features. {VERB("lemma")}
### agrees with its subject, and {AGREE("lemma", $thing)} with that value. The text of a rule can
### always use $actor, and that of a thing $self too. Indent every line of a message but the first.

## coin.toml

# title = The Lost Coin
title = Die verlorene Münze

# intro = A coin is lying somewhere in or around this house. Find it and take it.
intro = Irgendwo in diesem Haus oder in seiner Nähe liegt eine Münze. Finde sie und nimm sie.

### Model-written, and not reviewed by native speakers.
###
### Write each message under its comment, with the same id. Keep the comment: `wordglass check`
### compares it with the original, and tells you when that has changed.
###
### {$thing} is a name, and {A($thing)}, {DAT($thing)} and the like give it features. {VERB("lemma")}
### agrees with its subject, and {AGREE("lemma", $thing)} with that value. The text of a rule can
### always use $actor, and that of a thing $self too. Indent every line of a message but the first.

## world.toml

# hall-description = A wide stone hall. A skeleton hangs in one corner, and steps lead down into the dark.
hall-description = Просторный каменный зал. В углу висит скелет, а ступени уходят вниз, в темноту.

# garden-description = A small walled garden, long left to itself.
garden-description = Небольшой, обнесённый стеной сад, за которым давно никто не ухаживает.

# cellar-description = A low, damp cellar.
cellar-description = Низкий сырой подвал.

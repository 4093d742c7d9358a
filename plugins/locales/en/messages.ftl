## When a line goes no further

empty-line = Type a command, such as “look” or “help”.
long-line = That line is longer than the limit of {$limit} bytes, so none of it was carried out.
long-chain = That line passed the limit of {$limit} commands, so the rest was not carried out.
deep-phrase = That names more than {$limit} places or owners in a row, which is the limit.
deep-order = That puts more than {$limit} orders inside one another, which is the limit.
unknown-verb = “{$words}” is not a verb that I know.
unknown-grammar = I know the verb “{$verb}”, but could not follow the rest of “{$words}”.
negated = All right, nothing is done.
aborted = Never mind.
rest-dropped = Not carried out: “{$words}”
corrected = Reading “{$typed}” as “{$words}”.
suggestion = There is no “{$typed}” here. Did you mean “{$words}”?
not-here = {$actor} {-cannot} see any “{$words}” here.
not-there = {$actor} {-find} no “{$words}” in or on {$place}.
unclear-pronoun = It is not clear what “{$words}” means here.
nothing-suitable = {$actor} {-have} nothing here to do that with.
too-few = {$actor} {-can} see only {$count} that {$count ->
        [one] fits
       *[other] fit
    } “{$words}”.
only-one = That can be done with only one thing at a time, not with “{$words}”.
not-offered = {$actor} {-cannot} do that with “{$words}”.
nothing-happens = Nothing {-happens}.
speechless = {$actor} {-cannot} speak.
not-followed = {$actor} {-do} not understand.
order-done = {$actor} {-do} as asked.
order-failed = {$actor} {-cannot} do that.
out-of-fuel = The rules ran past their limit, so the turn was taken back. The chain was: {$chain}

## The game itself

game-over = The game is over. You can undo, restore, restart or quit.
won = You have won, with a score of {$score} after {$turns} {$turns ->
        [one] turn
       *[other] turns
    }.
lost = You have lost, with a score of {$score} after {$turns} {$turns ->
        [one] turn
       *[other] turns
    }.
undone = The last turn is undone.
nothing-to-undo = There is no turn to undo.
nothing-to-repeat = There is no command to repeat.
nothing-to-correct = There is no word to correct.
saved = Saved as {$name}.
restored = Restored from {$name}.
recording = A transcript is being kept in {$name}.
not-recording = No transcript is being kept now.
file-failed = That did not work for “{$name}”: {$cause}. The game is as it was.
no-files = This game cannot use files.
shared-world = Others share this world, so nobody can undo, restart, save or restore it, or write files.
untranslated = This world has no translation into {$wanted}. It has: {$languages}.
verbatim = {$words}

## Questions

ask-which = {WHICH($thing)} ({$options})?
ask-what = {$command}?
relay-which = {$actor} {-ask}, “{WHICH($thing)} ({$options})?”
relay-what = {$actor} {-ask}, “{$command}?”

## Places

room-title = {BARE($room)}
room-title-within = {BARE($room)} ({$on ->
        [1] on
       *[0] in
    } {$place})
dark-title = Darkness
dark = It {-is} pitch dark, and {NOM($actor)} {-can} see nothing.
unseeing = {$actor} {-can} see nothing at all.
things-here = {$actor} {-can} see {A($things)}.
people-here = {A($things)} {-be} here.
things-in = In {$place} {-be} {A(NOM($things))}.
things-on = On {$place} {-be} {A(NOM($things))}.
things-near = {A($things)} {-stand} against {$place}.
carrying = {$actor} {-be} carrying {A($things)}.
wearing = {$actor} {-be} wearing {A($things)}.
empty-handed = {$actor} {-be} carrying nothing.
nothing-in = {$place} {-be} empty.
nothing-on = There {-is} nothing on {$place}.
exits = {$actor} {-can} go {$ways}.
door-exit = {A($door)} {-lead} {$way}, and {-be} {$open ->
        [1] open
       *[0] closed
    }.

## Names that need a place to tell them apart

name-in = {$thing} in {$place}
name-on = {$thing} on {$place}
name-owned = {POSSESSIVE($place)} {BARE($thing)}

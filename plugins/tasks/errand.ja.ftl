### Model-written, and not reviewed by native speakers.

## errand.toml

# title = The Right One
title = お探しの品

# intro = Your neighbour has left some things in this house, and has come to collect them. Give her what she asks for. She will take offence if you hand her anything that is not hers.
intro = お隣さんが、この家に置き忘れた物を取りに来た。頼まれた物を渡そう。彼女の物でない品を渡すと、機嫌を損ねてしまう。

# state_request = “Please bring me my {BARE($thing)},” says {$neighbour}.
state_request = 「私の{BARE($thing)}を持ってきてくださいな」と{$neighbour}は言った。

# state_choice = “I mean {$thing},” says {$neighbour}.
state_choice = 「{$thing}のことですよ」と{$neighbour}は言った。

# Can also use $person, $topic
# clarify-stranger = Only {$neighbour} can answer that.
clarify-stranger = それに答えられるのは{$neighbour}だけ{VERB("だ")}。

# Can also use $thing
# offend = “That is not what I asked for,” says {$person}, and she leaves in a huff.
offend = 「頼んだのはそれじゃありません」と言って、{$person}はぷりぷりしながら帰っていった。

# Can also use $thing, $person
# deliver = “That is the one, thank you.”
deliver = 「そう、これです。ありがとう」

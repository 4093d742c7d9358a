### Model-written, and not reviewed by native speakers.

## relay.toml

# title = Eyes and Hands
title = 目と手

# intro = You are the guide. Things of certain colours must go into your basket, one at a time, but only the porter may pick them up, and the porter cannot see colours. Point out the right thing, have it handed to you, and put it in the basket. If the porter picks up a wrong one, you both lose.
intro = あなたは案内人だ。決められた色の品を、一つずつ自分のバスケットに入れなければならない。ただし品を拾えるのは運搬人だけで、運搬人には色が見えない。正しい品を指さして教え、受け取ってバスケットに入れよう。運搬人が違う品を拾うと、二人とも負けになる。

# intro-2 = You are the porter. Things of certain colours must go into the guide's basket, one at a time. Only you may pick them up, but only the guide can see colours. Learn from the guide which thing is right, take it, and give it to the guide. If you pick up a wrong one, you both lose.
intro-2 = あなたは運搬人だ。決められた色の品を、一つずつ案内人のバスケットに入れなければならない。品を拾えるのはあなただけだが、色が見えるのは案内人だけだ。どれが正しいかを教わり、拾って案内人に渡そう。違う品を拾うと、二人とも負けになる。

# announce = The colour that is wanted now is {$colour}.
announce = いま必要なのは、{$colour}品{VERB("だ")}。

# Can also use $thing, $source
# hands-off = Only the porter may pick that up.
hands-off = それを拾えるのは運搬人だけ{VERB("だ")}。

# Can also use $thing, $box
# packer = Only the guide may pack the basket.
packer = バスケットに入れられるのは案内人だけ{VERB("だ")}。

# Can also use $source
# blunder = {$thing} {-be} the wrong colour.
blunder = {$thing}は色が違っていた。

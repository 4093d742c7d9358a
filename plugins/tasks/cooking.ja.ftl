### Model-written, and not reviewed by native speakers.

## cooking.toml

# title = By the Book
title = レシピどおりに

# intro = It is time to cook. Read the cookbook in the kitchen, gather the ingredients, and treat each exactly as the recipe says. Then prepare the meal and eat it.
intro = 料理の時間だ。台所で料理本を読み、材料を集めて、一つずつレシピどおりに切ったり火を通したりしよう。それから料理を仕上げて、食べよう。

# cookbook-description = It falls open at today's recipe, ready to be read.
cookbook-description = 今日のレシピのページがひとりでに開く。あとは読むだけだ。

# cookbook-inscription = Today's recipe is marked with a greasy thumbprint.
cookbook-inscription = 今日のレシピには、油じみた親指の跡がついている。

# recipe_needs = It calls for {A($food)}.
recipe_needs = {$food}を用意する。

# recipe_cuts = {$way ->
#         [sliced] Slice {$food}.
#         [diced] Dice {$food}.
#        *[chopped] Chop {$food}.
#     }
recipe_cuts = {$way ->
        [sliced] {$food}を薄切りにする。
        [diced] {$food}を角切りにする。
       *[chopped] {$food}をぶつ切りにする。
    }

# recipe_cooks = {$way ->
#         [fried] Fry {$food} on the stove.
#         [roasted] Roast {$food} in the oven.
#        *[grilled] Grill {$food} on the barbecue.
#     }
recipe_cooks = {$way ->
        [fried] {$food}をコンロで炒める。
        [roasted] {$food}をオーブンでローストする。
       *[grilled] {$food}をバーベキューグリルで網焼きにする。
    }

# recipe_ends = Then bring everything to the kitchen, and prepare the meal.
recipe_ends = 最後に材料をすべて台所へ持っていき、料理を仕上げる。

# cuttable-unfit = There is no need to cut {$it}.
cuttable-unfit = {$it}を切る必要は{VERB("ない")}。

# cuttable-already = {$it} {-have} been cut up already.
cuttable-already = {$it}はもう切って{VERB("ある")}。

# blade-blunt = {$it} will not cut anything.
blade-blunt = {$it}では何も切れ{VERB("ない")}。

# Can also use $it
# blade-lacking = {$actor} would need a knife.
blade-lacking = {$actor}には包丁が必要{VERB("だ")}。

# Can also use $tool
# slice = {$actor} {-cut} {$thing} into thin slices.
slice = {NOM($actor)}は{$thing}を薄切りにした。

# Can also use $tool
# dice = {$actor} {-cut} {$thing} into small cubes.
dice = {NOM($actor)}は{$thing}を角切りにした。

# Can also use $tool
# chop = {$actor} {-chop} {$thing} into rough pieces.
chop = {NOM($actor)}は{$thing}をぶつ切りにした。

# Can also use $thing, $tool
# cut_up = Say how: slice, dice or chop.
cut_up = 切り方を指定してください。「薄切りにする」「角切りにする」「ぶつ切りにする」のどれかです。

# Can also use $tool
# cook_with-unfit = There is no need to cook {$thing}.
cook_with-unfit = {$thing}に火を通す必要は{VERB("ない")}。

# Can also use $tool
# cook_with-already = {$thing} {-have} been cooked already.
cook_with-already = {$thing}にはもう火が通って{VERB("いる")}。

# Can also use $thing
# cook_with-cold = Nothing can be cooked with {$tool}.
cook_with-cold = {$tool}では何も加熱でき{VERB("ない")}。

# cook_with = {$way ->
#         [fried] {$actor} {-fry} {$thing} on {$tool}.
#         [roasted] {$actor} {-roast} {$thing} in {$tool}.
#        *[grilled] {$actor} {-grill} {$thing} on {$tool}.
#     }
cook_with = {$way ->
        [fried] {NOM($actor)}は{$thing}を{$tool}で炒めた。
        [roasted] {NOM($actor)}は{$thing}を{$tool}でローストした。
       *[grilled] {NOM($actor)}は{$thing}を{$tool}で網焼きにした。
    }

# Can also use $thing, $tool
# fry = Frying takes a stove.
fry = 炒めるにはコンロが必要{VERB("だ")}。

# Can also use $thing, $tool
# roast = Roasting takes an oven.
roast = ローストするにはオーブンが必要{VERB("だ")}。

# Can also use $thing, $tool
# grill = Grilling takes a barbecue.
grill = 網焼きにするにはバーベキューグリルが必要{VERB("だ")}。

# examine-cutting = {$thing} {-have} been {$way}.
examine-cutting = {$thing}は{$way}状態{VERB("だ")}。

# examine-cooking = {$thing} {-have} been {$way}.
examine-cooking = {$thing}は{$way}状態{VERB("だ")}。

# prepare-elsewhere = That has to be done in the kitchen.
prepare-elsewhere = それは台所でなければでき{VERB("ない")}。

# prepare-unready = {$actor} must be holding every ingredient, treated as the recipe says.
prepare-unready = {$actor}は、レシピどおりに下ごしらえした材料をすべて持っていなければなら{VERB("ない")}。

# prepare = {$actor} {-put} the ingredients together, and now {-have} {A($meal)}.
prepare = {NOM($actor)}は材料を合わせて、{$meal}を仕上げた。

# ruined = That is not what the recipe says, and the meal is ruined.
ruined = レシピと違う。料理は台無しになった。

# Can also use $thing
# nibbled = The recipe called for that, and there is no more.
nibbled = それはレシピに必要な材料で、代わりはもうない。

# Can also use $thing
# dined = It is delicious.
dined = とてもおいしい。

### Write each message under its comment, with the same id. Keep the comment: `wordglass check`
### compares it with the original, and tells you when that has changed.
###
### {$thing} is a name, and {A($thing)}, {DAT($thing)} and the like give it features. {VERB("lemma")}
### agrees with its subject, and {AGREE("lemma", $thing)} with that value. The text of a rule can
### always use $actor, and that of a thing $self too. Indent every line of a message but the first.

## cooking.toml

# title = By the Book
title = Streng nach Rezept

# intro = It is time to cook. Read the cookbook in the kitchen, gather the ingredients, and treat each exactly as the recipe says. Then prepare the meal and eat it.
intro = Zeit zum Kochen. Lies das Kochbuch in der Küche, hol die Zutaten und verarbeite jede genau so, wie es im Rezept steht. Bereite dann die Mahlzeit zu und iss sie.

# cookbook-description = It falls open at today's recipe, ready to be read.
cookbook-description = Es klappt von selbst beim heutigen Rezept auf; du brauchst es nur zu lesen.

# cookbook-inscription = Today's recipe is marked with a greasy thumbprint.
cookbook-inscription = Das heutige Rezept ist mit einem fettigen Daumenabdruck markiert.

# recipe_needs = It calls for {A($food)}.
recipe_needs = Man braucht dafür {A(ACC($food))}.

# recipe_cuts = {$way ->
#         [sliced] Slice {$food}.
#         [diced] Dice {$food}.
#        *[chopped] Chop {$food}.
#     }
recipe_cuts = {$way ->
        [sliced] Schneide {ACC($food)} in Scheiben.
        [diced] Würfle {ACC($food)}.
       *[chopped] Hacke {ACC($food)}.
    }

# recipe_cooks = {$way ->
#         [fried] Fry {$food} on the stove.
#         [roasted] Roast {$food} in the oven.
#        *[grilled] Grill {$food} on the barbecue.
#     }
recipe_cooks = {$way ->
        [fried] Brate {ACC($food)} auf dem Herd.
        [roasted] Röste {ACC($food)} im Backofen.
       *[grilled] Grille {ACC($food)} auf dem Grill.
    }

# recipe_ends = Then bring everything to the kitchen, and prepare the meal.
recipe_ends = Bring dann alles in die Küche und bereite die Mahlzeit zu.

# cuttable-unfit = There is no need to cut {$it}.
cuttable-unfit = Es ist nicht nötig, {ACC($it)} zu schneiden.

# cuttable-already = {$it} {-have} been cut up already.
cuttable-already = {$it} {-sein} schon zerkleinert.

# blade-blunt = {$it} will not cut anything.
blade-blunt = Mit {DAT($it)} {VERB("lässt")} sich nichts schneiden.

# Can also use $it
# blade-lacking = {$actor} would need a knife.
blade-lacking = {$actor} {-brauchen} dazu ein Messer.

# Can also use $tool
# slice = {$actor} {-cut} {$thing} into thin slices.
slice = {$actor} {-schneiden} {$thing} in dünne Scheiben.

# Can also use $tool
# dice = {$actor} {-cut} {$thing} into small cubes.
dice = {$actor} {-schneiden} {$thing} in kleine Würfel.

# Can also use $tool
# chop = {$actor} {-chop} {$thing} into rough pieces.
chop = {$actor} {-hacken} {$thing} in grobe Stücke.

# Can also use $thing, $tool
# cut_up = Say how: slice, dice or chop.
cut_up = Sag, wie: in Scheiben schneiden, würfeln oder hacken.

# Can also use $tool
# cook_with-unfit = There is no need to cook {$thing}.
cook_with-unfit = Es ist nicht nötig, {ACC($thing)} zu garen.

# Can also use $tool
# cook_with-already = {$thing} {-have} been cooked already.
cook_with-already = {$thing} {-sein} schon gegart.

# Can also use $thing
# cook_with-cold = Nothing can be cooked with {$tool}.
cook_with-cold = Mit {DAT($tool)} {VERB("lässt")} sich nichts garen.

# cook_with = {$way ->
#         [fried] {$actor} {-fry} {$thing} on {$tool}.
#         [roasted] {$actor} {-roast} {$thing} in {$tool}.
#        *[grilled] {$actor} {-grill} {$thing} on {$tool}.
#     }
cook_with = {$way ->
        [fried] {$actor} {-braten} {$thing} auf {DAT($tool)}.
        [roasted] {$actor} {VERB("rösten")} {$thing} in {DAT($tool)}.
       *[grilled] {$actor} {-grillen} {$thing} auf {DAT($tool)}.
    }

# Can also use $thing, $tool
# fry = Frying takes a stove.
fry = Zum Braten braucht man einen Herd.

# Can also use $thing, $tool
# roast = Roasting takes an oven.
roast = Zum Rösten braucht man einen Backofen.

# Can also use $thing, $tool
# grill = Grilling takes a barbecue.
grill = Zum Grillen braucht man einen Grill.

# examine-cutting = {$thing} {-have} been {$way}.
examine-cutting = {$thing} {-sein} {$way ->
        [sliced] in Scheiben geschnitten
        [diced] gewürfelt
       *[chopped] gehackt
    }.

# examine-cooking = {$thing} {-have} been {$way}.
examine-cooking = {$thing} {-sein} {$way}.

# prepare-elsewhere = That has to be done in the kitchen.
prepare-elsewhere = Das geht nur in der Küche.

# prepare-unready = {$actor} must be holding every ingredient, treated as the recipe says.
prepare-unready = {$actor} {VERB("müssen")} alle Zutaten in der Hand haben, und zwar so verarbeitet, wie es im Rezept steht.

# prepare = {$actor} {-put} the ingredients together, and now {-have} {A($meal)}.
prepare = {$actor} {-geben} die Zutaten zusammen und {-haben} nun {A(ACC($meal))}.

# ruined = That is not what the recipe says, and the meal is ruined.
ruined = So steht es nicht im Rezept, und die Mahlzeit ist verdorben.

# Can also use $thing
# nibbled = The recipe called for that, and there is no more.
nibbled = Das war für das Rezept bestimmt, und mehr gibt es davon nicht.

# Can also use $thing
# dined = It is delicious.
dined = Es schmeckt köstlich.

### Model-written, and not reviewed by native speakers.

## cooking.toml

# title = By the Book
title = À la lettre

# intro = It is time to cook. Read the cookbook in the kitchen, gather the ingredients, and treat each exactly as the recipe says. Then prepare the meal and eat it.
intro = C'est l'heure de cuisiner. Lis le livre de recettes dans la cuisine, rassemble les ingrédients, et apprête chacun exactement comme le dit la recette. Ensuite, prépare le repas et mange-le.

# cookbook-description = It falls open at today's recipe, ready to be read.
cookbook-description = Il s'ouvre tout seul à la recette du jour, qu'il ne reste qu'à lire.

# cookbook-inscription = Today's recipe is marked with a greasy thumbprint.
cookbook-inscription = Une trace de pouce graisseuse marque la recette du jour.

# recipe_needs = It calls for {A($food)}.
recipe_needs = Il faut {A($food)}.

# recipe_cuts = {$way ->
#         [sliced] Slice {$food}.
#         [diced] Dice {$food}.
#        *[chopped] Chop {$food}.
#     }
recipe_cuts = {$way ->
        [sliced] Tranche {$food}.
        [diced] Coupe {$food} en dés.
       *[chopped] Hache {$food}.
    }

# recipe_cooks = {$way ->
#         [fried] Fry {$food} on the stove.
#         [roasted] Roast {$food} in the oven.
#        *[grilled] Grill {$food} on the barbecue.
#     }
recipe_cooks = {$way ->
        [fried] Fais frire {$food} sur la cuisinière.
        [roasted] Fais rôtir {$food} au four.
       *[grilled] Fais griller {$food} au barbecue.
    }

# recipe_ends = Then bring everything to the kitchen, and prepare the meal.
recipe_ends = Ensuite, apporte le tout dans la cuisine, et prépare le repas.

# cuttable-unfit = There is no need to cut {$it}.
cuttable-unfit = Inutile de couper {$it}.

# cuttable-already = {$it} {-have} been cut up already.
cuttable-already = {$it} {VERB("être")} déjà {AGREE("coupé", $it)}.

# blade-blunt = {$it} will not cut anything.
blade-blunt = {VERB("on ne peut")} rien couper avec {$it}.

# Can also use $it
# blade-lacking = {$actor} would need a knife.
blade-lacking = {$actor} {-avoir} besoin d'un couteau.

# Can also use $tool
# slice = {$actor} {-cut} {$thing} into thin slices.
slice = {$actor} {-couper} {$thing} en fines tranches.

# Can also use $tool
# dice = {$actor} {-cut} {$thing} into small cubes.
dice = {$actor} {-couper} {$thing} en petits dés.

# Can also use $tool
# chop = {$actor} {-chop} {$thing} into rough pieces.
chop = {$actor} {-hacher} grossièrement {$thing}.

# Can also use $thing, $tool
# cut_up = Say how: slice, dice or chop.
cut_up = Précise comment : trancher, couper en dés ou hacher.

# Can also use $tool
# cook_with-unfit = There is no need to cook {$thing}.
cook_with-unfit = Inutile de faire cuire {$thing}.

# Can also use $tool
# cook_with-already = {$thing} {-have} been cooked already.
cook_with-already = {$thing} {VERB("être")} déjà {AGREE("cuit", $thing)}.

# Can also use $thing
# cook_with-cold = Nothing can be cooked with {$tool}.
cook_with-cold = {VERB("on ne peut")} rien faire cuire avec {$tool}.

# cook_with = {$way ->
#         [fried] {$actor} {-fry} {$thing} on {$tool}.
#         [roasted] {$actor} {-roast} {$thing} in {$tool}.
#        *[grilled] {$actor} {-grill} {$thing} on {$tool}.
#     }
cook_with = {$way ->
        [fried] {$actor} {-faire} frire {$thing} sur {$tool}.
        [roasted] {$actor} {-faire} rôtir {$thing} dans {$tool}.
       *[grilled] {$actor} {-faire} griller {$thing} sur {$tool}.
    }

# Can also use $thing, $tool
# fry = Frying takes a stove.
fry = Pour frire, il faut une cuisinière.

# Can also use $thing, $tool
# roast = Roasting takes an oven.
roast = Pour rôtir, il faut un four.

# Can also use $thing, $tool
# grill = Grilling takes a barbecue.
grill = Pour griller, il faut un barbecue.

# examine-cutting = {$thing} {-have} been {$way}.
examine-cutting = {$thing} {VERB("être")} {$way ->
        [sliced] {AGREE("tranché", $thing)}
        [diced] {AGREE("coupé", $thing)} en dés
       *[chopped] {AGREE("haché", $thing)}
    }.

# examine-cooking = {$thing} {-have} been {$way}.
examine-cooking = {$thing} {VERB("être")} {$way ->
        [fried] {AGREE("frit", $thing)}
        [roasted] {AGREE("rôti", $thing)}
       *[grilled] {AGREE("grillé", $thing)}
    }.

# prepare-elsewhere = That has to be done in the kitchen.
prepare-elsewhere = Cela doit se faire dans la cuisine.

# prepare-unready = {$actor} must be holding every ingredient, treated as the recipe says.
prepare-unready = {$actor} {-devoir} avoir en main tous les ingrédients, apprêtés comme le dit la recette.

# prepare = {$actor} {-put} the ingredients together, and now {-have} {A($meal)}.
prepare = {$actor} {-assembler} les ingrédients et {-obtenir} {A($meal)}.

# ruined = That is not what the recipe says, and the meal is ruined.
ruined = Ce n'est pas ce que dit la recette, et le repas est gâché.

# Can also use $thing
# nibbled = The recipe called for that, and there is no more.
nibbled = Il en fallait pour la recette, et il n'y en a plus.

# Can also use $thing
# dined = It is delicious.
dined = C'est délicieux.

### Model-written, and not reviewed by native speakers.

## cooking.toml

# title = By the Book
title = Al pie de la letra

# intro = It is time to cook. Read the cookbook in the kitchen, gather the ingredients, and treat each exactly as the recipe says. Then prepare the meal and eat it.
intro = Es hora de cocinar. Hay que leer el recetario que está en la cocina, reunir los ingredientes y hacer con cada uno exactamente lo que dice la receta. Después solo falta preparar la comida y comérsela.

# cookbook-description = It falls open at today's recipe, ready to be read.
cookbook-description = Se abre solo por la receta de hoy, lista para leer.

# cookbook-inscription = Today's recipe is marked with a greasy thumbprint.
cookbook-inscription = La receta de hoy está marcada con la huella de un pulgar grasiento.

# recipe_needs = It calls for {A($food)}.
recipe_needs = Hay que conseguir {A($food)}.

# recipe_cuts = {$way ->
#         [sliced] Slice {$food}.
#         [diced] Dice {$food}.
#        *[chopped] Chop {$food}.
#     }
recipe_cuts = {$way ->
        [sliced] Rebanar {$food}.
        [diced] Cortar {$food} en dados.
       *[chopped] Picar {$food}.
    }

# recipe_cooks = {$way ->
#         [fried] Fry {$food} on the stove.
#         [roasted] Roast {$food} in the oven.
#        *[grilled] Grill {$food} on the barbecue.
#     }
recipe_cooks = {$way ->
        [fried] Freír {$food} en el fogón.
        [roasted] Hornear {$food} en el horno.
       *[grilled] Asar {$food} en la parrilla.
    }

# recipe_ends = Then bring everything to the kitchen, and prepare the meal.
recipe_ends = Por último, llevarlo todo a la cocina y preparar la comida.

# cuttable-unfit = There is no need to cut {$it}.
cuttable-unfit = No {-hace} falta cortar {OBJ($it)}.

# cuttable-already = {$it} {-have} been cut up already.
cuttable-already = {NOM($it)} ya {-estar} {AGREE("cortado", $it)}.

# blade-blunt = {$it} will not cut anything.
blade-blunt = {NOM($it)} no {-servir} para cortar.

# Can also use $it
# blade-lacking = {$actor} would need a knife.
blade-lacking = {$actor} {-necesitar} un cuchillo.

# Can also use $tool
# slice = {$actor} {-cut} {$thing} into thin slices.
slice = {$actor} {-cortar} {$thing} en rebanadas finas.

# Can also use $tool
# dice = {$actor} {-cut} {$thing} into small cubes.
dice = {$actor} {-cortar} {$thing} en dados pequeños.

# Can also use $tool
# chop = {$actor} {-chop} {$thing} into rough pieces.
chop = {$actor} {-picar} {$thing} en trozos irregulares.

# Can also use $thing, $tool
# cut_up = Say how: slice, dice or chop.
cut_up = Hay que decir cómo: rebanar, cortar en dados o picar.

# Can also use $tool
# cook_with-unfit = There is no need to cook {$thing}.
cook_with-unfit = No {-hace} falta cocinar {OBJ($thing)}.

# Can also use $tool
# cook_with-already = {$thing} {-have} been cooked already.
cook_with-already = {NOM($thing)} ya {-estar} {AGREE("cocinado", $thing)}.

# Can also use $thing
# cook_with-cold = Nothing can be cooked with {$tool}.
cook_with-cold = No se {-puede} cocinar nada con {$tool}.

# cook_with = {$way ->
#         [fried] {$actor} {-fry} {$thing} on {$tool}.
#         [roasted] {$actor} {-roast} {$thing} in {$tool}.
#        *[grilled] {$actor} {-grill} {$thing} on {$tool}.
#     }
cook_with = {$way ->
        [fried] {$actor} {VERB("freír")} {$thing} en {$tool}.
        [roasted] {$actor} {-hornear} {$thing} en {$tool}.
       *[grilled] {$actor} {-asar} {$thing} en {$tool}.
    }

# Can also use $thing, $tool
# fry = Frying takes a stove.
fry = Para freír {-hace} falta un fogón.

# Can also use $thing, $tool
# roast = Roasting takes an oven.
roast = Para hornear {-hace} falta un horno.

# Can also use $thing, $tool
# grill = Grilling takes a barbecue.
grill = Para asar {-hace} falta una parrilla.

# examine-cutting = {$thing} {-have} been {$way}.
examine-cutting = {$thing} {-estar} {$way ->
        [sliced] {AGREE("rebanado", $thing)}
        [diced] {AGREE("cortado", $thing)} en dados
       *[chopped] {AGREE("picado", $thing)}
    }.

# examine-cooking = {$thing} {-have} been {$way}.
examine-cooking = {$thing} {-estar} {$way ->
        [fried] {AGREE("frito", $thing)}
        [roasted] {AGREE("horneado", $thing)}
       *[grilled] {AGREE("asado", $thing)} a la parrilla
    }.

# prepare-elsewhere = That has to be done in the kitchen.
prepare-elsewhere = Eso hay que hacerlo en la cocina.

# prepare-unready = {$actor} must be holding every ingredient, treated as the recipe says.
prepare-unready = {$actor} {-necesitar} tener en la mano todos los ingredientes, cada uno como dice la receta.

# prepare = {$actor} {-put} the ingredients together, and now {-have} {A($meal)}.
prepare = {$actor} {-combinar} los ingredientes, y ya {-tener} {$meal}.

# ruined = That is not what the recipe says, and the meal is ruined.
ruined = Eso no es lo que dice la receta, y la comida se ha echado a perder.

# Can also use $thing
# nibbled = The recipe called for that, and there is no more.
nibbled = Eso hacía falta para la receta, y no queda más.

# Can also use $thing
# dined = It is delicious.
dined = Está deliciosa.

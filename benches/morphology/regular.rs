//! Which words are regular, by what school grammars teach. Each test sees only the table's lemma
//! and form, and never what the locale makes.

fn ends(word: &str, endings: &str) -> bool {
    endings.split(' ').any(|ending| word.ends_with(ending))
}

/// Whether `form` is `stem` and one of `endings`.
fn is_made_of(form: &str, stem: &str, endings: &str) -> bool {
    form.strip_prefix(stem).is_some_and(|rest| endings.split(' ').any(|ending| ending == rest))
}

fn respell(word: &str, pairs: &str) -> String {
    let pairs = pairs.split(' ').filter_map(|pair| pair.split_once('>'));
    pairs.fold(word.to_owned(), |word, (from, to)| word.replace(from, to))
}

/// Whether a noun in -o takes -es, and one in -man becomes -men, is learnt with the noun.
pub fn english_plural(lemma: &str, forms: &str) -> bool {
    let in_ies = |form| lemma.strip_suffix('y').is_some_and(|stem| is_made_of(form, stem, "ies"));
    lemma.chars().all(char::is_lowercase)
        && !ends(lemma, "o man")
        && forms.split('|').any(|form| is_made_of(form, lemma, "s es") || in_ies(form))
}

pub fn is_spelt_out(words: &str) -> bool {
    let first = words.split(' ').next().unwrap_or(words);
    first.len() > 1 && !first.chars().skip(1).any(char::is_uppercase)
}

const GERMAN_ENDINGS: &str = "e em en er es";

/// Figures, foreign words and adjectives of place such as "Berliner" take no endings.
pub fn german_adjective(lemma: &str, form: &str) -> bool {
    if !lemma.chars().all(char::is_lowercase)
        || form.eq_ignore_ascii_case(lemma) && !lemma.ends_with('e')
    {
        return false;
    }
    let (lemma, form) = (lemma.to_lowercase(), form.to_lowercase());
    let (stem, form) = (lemma.replace('e', ""), form.replace('e', ""));
    !ends(&lemma, "a i o") && is_made_of(&form, &stem, " m n r s")
}

/// Whether the form is a comparative or a superlative, which a lemma alone does not ask for.
pub fn is_german_degree(lemma: &str, form: &str) -> bool {
    let graded = |degree: &str| {
        let form = form.to_lowercase();
        let mut stems = GERMAN_ENDINGS.split(' ').filter_map(|ending| form.strip_suffix(ending));
        !lemma.ends_with(degree) && stems.any(|stem| stem.ends_with(degree))
    };
    graded("er") || graded("st") || graded("ßt")
}

/// Other plurals, and the weak masculines, are learnt with the noun.
pub fn german_noun(lemma: &str, form: &str, features: &str) -> bool {
    let has = |feature: &str| features.split(' ').any(|own| own == feature);
    match () {
        () if has("pl") => has("f") && is_made_of(form, lemma, "n en nen"),
        () if has("gen") && !has("f") => is_made_of(form, lemma, "s es ses"),
        () => form == lemma,
    }
}

/// Letters that change only to keep their sound do not count.
pub fn spanish_verb(lemma: &str, form: &str) -> bool {
    const SOUNDS: &str = "qu>c z>c gü>g gu>g j>g";
    let (lemma, form) = (respell(lemma, SOUNDS), respell(form, SOUNDS));
    let model = |infinitive, endings| {
        lemma.strip_suffix(infinitive).is_some_and(|stem| is_made_of(&form, stem, endings))
    };
    model("ar", "o as a amos áis an ad e en")
        || model("er", "o es e emos éis en ed a an")
        || model("ir", "o es e imos ís en id a an")
}

/// The grave accent of "lève" and the i of "nettoie" follow from the infinitive. Whether a verb in
/// -eler or -eter doubles its consonant does not, nor whether one in -ayer keeps its y.
pub fn french_verb(lemma: &str, form: &str) -> bool {
    const SOUNDS: &str = "ç>c geo>go è>e é>e y>i";
    let (plain, form) = (respell(lemma, SOUNDS), respell(form, SOUNDS));
    let model = |infinitive, endings| {
        plain.strip_suffix(infinitive).is_some_and(|stem| is_made_of(&form, stem, endings))
    };
    !ends(lemma, "eler eter ayer")
        && (model("er", "e es ons ez ent") || model("ir", "is it issons issez issent"))
}

pub fn spanish_plural(lemma: &str, form: &str) -> bool {
    const PLAIN: &str = "á>a é>e í>i ó>o ú>u";
    let stress = |word: &str| word.chars().position(|letter| "áéíóú".contains(letter));
    let shifts = stress(lemma).zip(stress(form)).is_some_and(|(before, after)| before != after);
    ends(&respell(lemma, PLAIN), "a e i o u l r n d z j s x y") && !shifts
}

pub fn spanish_adjective(lemma: &str, form: &str, features: &str) -> bool {
    let changes = features.contains("pl") || features.contains("f ") && lemma.ends_with('o');
    let shortened =
        form.chars().count() < lemma.chars().count() && lemma.ends_with(['a', 'e', 'o']);
    !(shortened || changes && form == lemma)
}

fn french_plural_of(word: &str) -> String {
    match () {
        () if ends(word, "s x z") => word.to_owned(),
        () if ends(word, "au eu") => format!("{word}x"),
        () => word.strip_suffix("al").map_or(format!("{word}s"), |stem| format!("{stem}aux")),
    }
}

pub fn french_plural(lemma: &str, form: &str) -> bool {
    french_plural_of(lemma) == form
}

pub fn french_adjective(lemma: &str, form: &str, features: &str) -> bool {
    const FEMININES: &str =
        "eux>euse teur>trice eur>euse eil>eille el>elle en>enne on>onne et>ette er>ère f>ve e>e >e";
    let mut rules = FEMININES.split(' ').filter_map(|rule| rule.split_once('>'));
    let feminine = rules.find_map(|(from, to)| Some(format!("{}{to}", lemma.strip_suffix(from)?)));
    let singular = feminine.filter(|_| features.starts_with('f')).unwrap_or(lemma.to_owned());
    form == if features.contains("pl") { french_plural_of(&singular) } else { singular }
}

/// A kanji before る hides the class, as in 切る and 着る.
pub fn japanese_verb(lemma: &str) -> bool {
    let before_ru = lemma.strip_suffix('る').and_then(|stem| stem.chars().next_back());
    let hidden = before_ru.is_some_and(|letter| !('ぁ'..='ゖ').contains(&letter));
    !hidden && !ends(lemma, "する くる くれる 行く いく ある さる しゃる")
}

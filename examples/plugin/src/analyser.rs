//! An analyser that takes the place of the standard one, and builds on it.

use wordglass::filters::Roles;
use wordglass::prelude::*;

/// Turns away "all", so that each thing has to be named.
#[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
struct Particular {}

register!("particular" => Particular);

impl StageSpec for Particular {
    type Stage = dyn Analyser;

    fn build(&self, workshop: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(Sieve(Roles {}.build(workshop)?)))
    }
}

struct Sieve(Box<dyn Analyser>);

impl Analyser for Sieve {
    fn analyse(
        &self,
        scene: Scene<'_>,
        speakers: Speakers,
        readings: &Readings,
        commands: &mut Vec<Command>,
    ) -> Result<(), Halt> {
        self.0.analyse(scene, speakers, readings, commands)?;
        let is_sweeping = |argument: &Argument| match *argument {
            // Speech may hold any word.
            Argument::Phrase(phrase) if !scene.said.phrase(phrase).is_text => {
                scene.said.items(phrase).any(|item| item[0].quantity == Quantity::All)
            }
            _ => false,
        };
        let settled = commands.iter().filter(|command| !command.tentative);
        if settled.flat_map(|command| &command.args).any(is_sweeping) {
            return Err(Stop::saying("One thing at a time.").into());
        }
        Ok(())
    }
}

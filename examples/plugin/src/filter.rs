use wordglass::prelude::*;

/// One command in four ends in a stagger, and any heap of like things is seen double.
#[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
struct Drunk {}
register!("drunk" => Drunk);

impl StageSpec for Drunk {
    type Stage = dyn EnvironmentalFilter;
    const BREAKS: &[Law] = &[Law::Mirror];

    fn build(&self, _: &Workshop<'_>) -> Result<Box<Self::Stage>, Error> {
        Ok(Box::new(Self {}))
    }
}

impl EnvironmentalFilter for Drunk {}

impl Filter for Drunk {
    fn inbound(&self, context: &mut Inbound<'_>, _: &mut Readings) -> Result<(), Halt> {
        if context.random(4) == 0 { Err(Stop::saying("You stagger.").into()) } else { Ok(()) }
    }

    fn outbound(&self, _: Outbound<'_>, account: &mut Account) -> Result<(), StageError> {
        account.mentions.iter_mut().filter(|heap| heap.count > 1).for_each(|heap| heap.count *= 2);
        Ok(())
    }
}

//! Each stage alone on "put the brass key on the chair".

use criterion::Criterion;
use wordglass::engine::Turn;
use wordglass::message::{Account, Clause, Events, Page, Phrases, Readings};
use wordglass::stage::{Buffers, Inbound, Outbound, Speakers};
use wordglass::{Game, PipelineSpec, Scene, Scratch, Span, World};

const LINE: &str = "put the brass key on the chair";

fn stages(criterion: &mut Criterion) {
    let world = World::load("hall").unwrap();
    let pipeline = PipelineSpec::standard().unwrap().build(&world).unwrap();
    let mut game = Game::new(&pipeline, 0);
    game.step("take the brass key", &mut Scratch::default()).unwrap();
    let (player, seats) = (world.player, game.seats());
    let (silence, fuel, mut memory, buffers) =
        (Default::default(), Default::default(), Default::default(), &mut Buffers::default());
    let scene = Scene {
        world: &world,
        state: game.state(),
        viewer: Some(&seats[0]),
        said: &silence,
        fuel: &fuel,
    };
    let (inbound, outbound) = (
        &mut Inbound { scene, issuer: player, actor: player, memory: &mut memory },
        Outbound { scene, observer: player },
    );
    // Each stage runs once outside the timing, so that a filtered run still has the next one's input.
    let mut time = |name: &str, work: &mut dyn FnMut()| {
        work();
        criterion.bench_function(&format!("stage/{name}"), |bencher| bencher.iter(&mut *work));
    };

    let (objectifier, mut readings) = (&pipeline.objectifier, Readings::default());
    readings.said.text = LINE.to_owned();
    time("objectifier", &mut || {
        readings.clear();
        objectifier
            .read(
                Clause { span: Span::new(0, LINE.len()), supplied: &[], offered: &[] },
                &mut readings,
                buffers,
            )
            .unwrap();
    });
    let (dialect, terms) = (&pipeline.cultural.last().unwrap().filter, readings.said.terms.clone());
    time("cultural_in", &mut || {
        readings.said.terms.clone_from(&terms);
        dialect.inbound(inbound, &mut readings).unwrap();
    });
    let (analyser, mut commands, said) = (&pipeline.analyser, Vec::new(), &readings.said);
    time("analyser", &mut || {
        commands.clear();
        let speakers = Speakers { issuer: player, actor: player, resumed_actor: player };
        analyser.analyse(Scene { said, ..scene }, speakers, &readings, &mut commands).unwrap();
    });
    let (core, mut state, mut events) = (&pipeline.core, game.state().clone(), Events::default());
    time("core", &mut || {
        state.clone_from(game.state());
        events.clear();
        let (requests, fuel) = (&mut Vec::new(), &Default::default());
        let mut turn = Turn {
            world: &world,
            state: &mut state,
            seats,
            seat: 0,
            said,
            fuel,
            events: &mut events,
            requests,
            issuer: player,
            continues: false,
        };
        core.execute(&mut turn, &commands, buffers).unwrap();
    });
    let (object_view, mut account) = (&pipeline.object_view, Account::default());
    time("object_view", &mut || {
        account.clear();
        object_view.view(outbound, &events, &mut account, buffers).unwrap();
    });
    time("cultural_out", &mut || dialect.outbound(outbound, &mut account).unwrap());
    let (lexical_view, mut phrases) = (&pipeline.lexical_view, Phrases::default());
    time("lexical_view", &mut || {
        phrases.clear();
        lexical_view.word(&account, &mut phrases, buffers).unwrap();
    });
    let (textual_view, mut page) = (&pipeline.textual_view, Page::default());
    time("textual_view", &mut || {
        page.clear();
        textual_view.write(&phrases, &mut page).unwrap();
    });
    assert_eq!(page.texts.get(0), "You put the brass key on the chair.");
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    stages(&mut criterion);
    criterion.final_summary();
}

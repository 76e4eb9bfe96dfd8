//! Signing in to this machine's own club, and what the machine remembers.

use std::fs;

use yosumi::unstable::{
    app::{Context, club::*},
    store::SignIns,
};
use yosumi_protocol::club::ClubRefusal;

use crate::{fixtures::*, support::Machine};

pub fn refused<T>(why: ClubRefusal) -> Result<T, ClubError> {
    Err(ClubError::Refused(why))
}

/// Another machine, whose own club is in the same database.
fn sharing(machine: &Machine, with: &Machine) -> Context {
    let url = format!("sqlite:{}", with.data().join("club.sqlite3").display());
    Context { db: Some(url.parse().unwrap()), ..context(machine) }
}

#[test]
fn an_account_is_made_and_opens_only_to_its_password() {
    let machine = Machine::new();
    let (club, aki) = (Club::own(&context(&machine)), &name("Aki"));
    assert_eq!(club.signed_in(), Ok(None));
    assert_eq!(club.sign_in(aki, "sesame", false), refused(ClubRefusal::UnknownName));
    assert_eq!(club.register(aki, "", false), Err(ClubError::EmptyPassword));
    assert_eq!(club.register(aki, "ひらけごま", false), Err(ClubError::ShortPassword));
    let made = club.register(aki, "sesame 123", false).unwrap();
    assert_eq!((club.signed_in(), club.has_account(&name("ＡＫＩ"))), (Ok(Some(made)), Ok(true)));
    assert_eq!(club.register(&name("aki"), "barley", false), refused(ClubRefusal::NameTaken));

    club.sign_out().unwrap();
    assert_eq!(club.collection(), refused(ClubRefusal::NotSignedIn));
    assert_eq!(club.sign_in(aki, "Sesame 123", false), refused(ClubRefusal::WrongPassword));
    assert_eq!(&club.sign_in(&name("aki"), "ｓｅｓａｍｅ　１２３", false).unwrap().name, aki);
    assert_eq!(club.collection().unwrap().changes.len(), 13);
    for file in fs::read_dir(machine.data()).unwrap() {
        let bytes = fs::read(file.unwrap().path()).unwrap();
        assert!(!bytes.windows(6).any(|it| it == b"sesame"));
    }
}

#[test]
fn only_a_remembered_sign_in_is_on_disk_and_in_private() {
    let machine = Machine::new();
    let (context, club) = (&context(&machine), Club::own(&context(&machine)));
    let on_disk = || SignIns::load(&context.data).unwrap().remembered;
    let aki = club.register(&name("Aki"), "sesame", true).unwrap();
    let visitor = club.register(&name("Bo"), "barley", false).unwrap();
    assert_eq!((sign_ins(context), on_disk()), (vec![visitor], vec![aki.clone()]));
    #[cfg(unix)]
    for file in ["sign-ins.key", "club.sqlite3"] {
        use std::os::unix::fs::MetadataExt;
        assert_eq!(fs::metadata(machine.data().join(file)).unwrap().mode() & 0o777, 0o600);
    }
    club.sign_out().unwrap();
    assert_eq!((sign_ins(context), on_disk()), (vec![], vec![]));
    assert_eq!(database(context).identify(aki.device.public(), NOW), Ok(None));
}

#[test]
fn a_new_password_signs_the_other_machines_out() {
    let (home, away) = (Machine::new(), Machine::new());
    let (here, there) = (Club::own(&context(&home)), Club::own(&sharing(&away, &home)));
    let aki = &here.register(&name("Aki"), "sesame", true).unwrap().name;
    there.sign_in(aki, "sesame", true).unwrap();
    assert_eq!(here.change_password("guess", "barley"), refused(ClubRefusal::WrongPassword));
    assert_eq!(here.change_password("sesame", "b"), Err(ClubError::ShortPassword));
    here.change_password("sesame", "barley").unwrap();
    assert_eq!(here.is_signed_in_as("aki"), Ok(true));
    assert_eq!(
        [there.signed_in(), there.signed_in()],
        [Err(ClubError::SignedOut(aki.clone())), Ok(None)]
    );
    assert_eq!(there.last_sign_in(), None);
    assert_eq!(there.sign_in(aki, "sesame", true), refused(ClubRefusal::WrongPassword));
    there.sign_in(aki, "barley", true).unwrap();
}

#[test]
fn a_second_club_is_warned_of_even_after_signing_out() {
    let (machine, other) = (Machine::new(), Machine::new());
    let (first, second) = (Club::own(&context(&machine)), Club::own(&sharing(&machine, &other)));
    assert_eq!(second.other_clubs_with_accounts(), Ok(vec![]));
    let made = first.register(&name("Aki"), "sesame", false).unwrap();
    assert_eq!(second.signed_in(), Ok(None));
    first.sign_out().unwrap();
    assert_eq!(first.other_clubs_with_accounts(), Ok(vec![]));
    let others = second.other_clubs_with_accounts().unwrap();
    assert_eq!(Vec::from_iter(others.iter().map(|it| it.id)), [made.club]);
}

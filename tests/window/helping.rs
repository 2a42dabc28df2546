//! The Help menu.

use crate::user::User;

#[test]
fn the_licences_of_the_fonts_can_be_read() {
    let mut user = User::new();
    user.clicks("Help").clicks("Licences").sees("Its fonts are Inter");
    assert!(!user.can_see("Copyright 2020 The Inter Project Authors"));
    let inter = "SIL Open Font License 1.1: damascene-fonts-inter";
    user.control(inter).scroll_to_me();
    user.idles(2).clicks(inter).sees("Copyright 2020 The Inter Project Authors");
}

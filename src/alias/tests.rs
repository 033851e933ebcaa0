//! Which stores of a small function share a set.

use super::*;

/// The pointers of each set, after adding every instruction of `body`.
fn sets_of(parameters: &str, body: &str) -> Vec<String> {
    let text = format!(
        "@g = global [8 x i32] zeroinitializer\n@h = global [8 x i32] zeroinitializer\ndeclare void @keep(ptr) memory(none)
        define void @f({parameters}) {{\n{body}\nret void\n}}
        !0 = !{{!\"root\"}}\n!1 = !{{!\"char\", !0, i64 0}}\n!2 = !{{!\"int\", !1, i64 0}}\n!3 = !{{!\"float\", !1, i64 0}}
        !4 = !{{!\"pair\", !2, i64 0, !2, i64 4}}
        !10 = !{{!1, !1, i64 0}}\n!11 = !{{!2, !2, i64 0}}\n!12 = !{{!3, !3, i64 0}}
        !13 = !{{!4, !2, i64 0}}\n!14 = !{{!4, !2, i64 4}}
        !20 = distinct !{{!20}}\n!21 = distinct !{{!21, !20}}\n!22 = !{{!21}}\n"
    );
    let module = crate::parse::parse(&text).unwrap().module;
    let function = &module.functions[0];
    let (structure, uses) = (Structure::new(function), Uses::new(function));
    let alias = Alias::new(&module, function, &structure, &uses);
    let mut sets = AliasSets::new(&alias);
    function.blocks.values().flat_map(|block| &block.insts).for_each(|&id| sets.add_instruction(id));
    let printer = crate::ir::Printer::new(&module, function, crate::ir::Style::Opt);
    sets.sets().map(|set| set.pointers().iter().map(|&p| printer.operand(p)).collect()).collect()
}

fn stores(targets: &[&str]) -> String {
    targets.iter().map(|target| format!("store i32 0, ptr {target}\n")).collect()
}

#[test]
fn a_plain_argument_joins_the_globals_but_not_a_restricted_one() {
    assert_eq!(sets_of("", &stores(&["@g", "@h"])), ["@g", "@h"]);
    assert_eq!(sets_of("ptr %a, ptr noalias %b", &stores(&["@g", "%b", "@h", "%a"])), ["@g@h%a", "%b"]);
}

#[test]
fn a_loaded_pointer_reaches_a_slot_only_once_it_has_escaped() {
    let body = format!("%s = alloca i32\n%p = load ptr, ptr @g\n{}", stores(&["%s", "%p"]));
    assert_eq!(sets_of("", &body), ["@g%p", "%s"]);
    assert_eq!(sets_of("", &(body + "call void @keep(ptr %s)")), ["@g%s%p"]);
}

#[test]
fn constant_offsets_separate_only_beyond_the_access() {
    let at = |offset: u32| format!("%p = getelementptr i8, ptr %a, i64 {offset}\n{}", stores(&["%a", "%p"]));
    assert_eq!(sets_of("ptr %a", &at(4)), ["%a", "%p"]);
    assert_eq!(sets_of("ptr %a", &at(3)), ["%a%p"]);
}

#[test]
fn metadata_separates_types_members_and_scopes() {
    let count =
        |a: &str, b: &str| sets_of("ptr %a, ptr %b", &stores(&[&format!("%a, {a}"), &format!("%b, {b}")])).len();
    assert_eq!(count("!tbaa !11", "!tbaa !12"), 2);
    assert_eq!(count("!tbaa !10", "!tbaa !12"), 1);
    assert_eq!(count("!tbaa !13", "!tbaa !14"), 2);
    assert_eq!(count("!tbaa !11", "!tbaa !14"), 1);
    assert_eq!(count("!alias.scope !22", "!noalias !22"), 2);
    assert_eq!(count("!alias.scope !22", "!alias.scope !22"), 1);
}

#[test]
fn an_offset_in_bounds_cannot_lead_back_to_the_start_of_an_object() {
    let with = |flag: &str| format!("%p = getelementptr {flag} i8, ptr %a, i64 4\n{}", stores(&["@g", "%p"]));
    assert_eq!(sets_of("ptr %a", &with("inbounds")), ["@g", "%p"]);
    assert_eq!(sets_of("ptr %a", &with("")), ["@g%p"]);
}

#[test]
fn a_constant_added_to_an_index_counts_unless_the_sum_can_wrap() {
    let with = |flag: &str| {
        let addresses = "%p = getelementptr i32, ptr %a, i32 %i\n%q = getelementptr i32, ptr %a, i32 %j";
        format!("%j = add {flag} i32 %i, 1\n{addresses}\n{}", stores(&["%p", "%q"]))
    };
    assert_eq!(sets_of("ptr %a, i32 %i", &with("nsw")), ["%p", "%q"]);
    assert_eq!(sets_of("ptr %a, i32 %i", &with("")), ["%p%q"]);
}

//! Tests of the parser, and of the IR's queries on what it reads.

use super::{decode, parse};
use crate::arena::Idx;
use crate::ir::{Function, GlobalKind, Inst, MetadataId, MetadataOperand, Module, Printer, Style, Type, Uses, ValueId};
use miette::Diagnostic;

const EXAMPLES: &str = include_str!("../../grammar/examples.ll");

fn module(text: &str) -> Module {
    parse(text).unwrap().module
}

fn insts(function: &Function) -> Vec<(ValueId, &Inst)> {
    function.all_insts().collect()
}

/// The instructions of all functions.
fn printed(text: &str, style: Style) -> Vec<String> {
    let module = module(text);
    let print = |function| {
        let printer = Printer::new(&module, function, style);
        insts(function).into_iter().map(move |(id, _)| printer.instruction(id))
    };
    module.functions.iter().flat_map(print).collect()
}

/// The message for `text`, and the text that it points at.
fn refusal(text: &str) -> (String, String) {
    let error = parse(text).unwrap_err();
    let label = error.labels().and_then(|mut labels| labels.next());
    (error.to_string(), label.map_or("", |label| &text[label.offset()..][..label.len()]).to_owned())
}

fn function(body: &str) -> String {
    format!("define void @f(ptr %p, i32 %n, i1 %c) {{\nentry:\n{body}\nret void\n}}\n")
}

#[test]
fn instructions_print_in_normal_form() {
    for (written, normal) in [
        ("%x = add nsw nuw i8 200, u0x7f", "%x = add nuw nsw i8 -56, 127"),
        ("%\"a b\" = xor i1 %c, 1", "%\"a b\" = xor i1 %c, true"),
        ("%\"\\61\" = freeze i32 %n", "%a = freeze i32 %n"),
        ("%7 = freeze i32 %n", "%0 = freeze i32 %n"),
        ("store double 0.5, double* %p", "store double 5.000000e-01, ptr %p, align 8"),
        ("store double 0.999, ptr %p", "store double 0x3FEFF7CED916872B, ptr %p, align 8"),
        ("store half -1.5, ptr %p", "store half 0xHBE00, ptr %p, align 2"),
        ("store i64 zeroinitializer, ptr %p", "store i64 0, ptr %p, align 4"),
        ("store <2 x i8> <i8 1, i8 1>, ptr %p", "store <2 x i8> splat (i8 1), ptr %p, align 2"),
        ("store ptr inttoptr (i64 0 to ptr), ptr %p", "store ptr null, ptr %p, align 8"),
        (
            "%x = fmul afn arcp contract nsz ninf nnan reassoc float 1.0, 2.0",
            "%x = fmul fast float 1.000000e+00, 2.000000e+00",
        ),
        ("call void %p(ptr align 4 nocapture nonnull %p)", "call void %p(ptr nonnull align 4 captures(none) %p)"),
        ("%x = atomicrmw  add ptr %p ,i32 %n seq_cst, align 4", "%x = atomicrmw add ptr %p, i32 %n seq_cst, align 4"),
    ] {
        assert_eq!(printed(&function(written), Style::Opt)[0], normal);
    }
}

#[test]
fn the_two_styles_differ_in_pointers_alignment_and_numbers() {
    let text = function(
        "%a = alloca i8*
         store i8* bitcast ([4 x i32]* @g to i8*), i8** %a, !note !7
         call void @llvm.memset.p0i8.i64(i8* null, i8 0, i64 16, i32 4, i1 false)",
    ) + "@g = global [4 x i32] zeroinitializer\n!names = !{!9}\n!7 = !{}\n!9 = !{i32 1}";
    assert_eq!(
        printed(&text, Style::Opt)[1..3],
        [
            "store ptr @g, ptr %a, align 8, !note !1",
            "call void @llvm.memset.p0.i64(ptr align 4 null, i8 0, i64 16, i1 false)"
        ]
    );
    assert_eq!(printed(&text, Style::AsWritten)[1], "store i8* bitcast ([4 x i32]* @g to i8*), i8** %a, !note !7");
}

#[test]
fn attribute_groups_are_numbered_by_content() {
    let text = function("call void @g() #7\ncall void @g() #8")
        + "declare void @g() readnone\nattributes #7 = { cold }\nattributes #8 = { memory(none) }";
    assert_eq!(printed(&text, Style::Opt)[..2], ["call void @g() #1", "call void @g() #0"]);
}

#[test]
fn the_layout_comes_from_the_string_or_the_triple() {
    let measure = |target: &str| {
        let module = module(&format!("{target}\n@g = external global {{ i8, i64, ptr, [3 x i16] }}"));
        let GlobalKind::Variable { ty: ty @ Type::Struct(fields), .. } = &module.globals.values().next().unwrap().kind
        else {
            panic!()
        };
        (module.layout.field_offsets(fields).collect::<Vec<_>>(), module.layout.alloc_size(ty).unwrap())
    };
    assert_eq!(measure(""), (vec![0, 4, 16, 24], 32));
    assert_eq!(measure("target triple = \"x86_64-linux-gnu\""), (vec![0, 8, 16, 24], 32));
    assert_eq!(measure("target triple = \"i686-linux-gnu\""), (vec![0, 4, 12, 16], 24));
    assert_eq!(measure("target datalayout = \"p:16:16-i64:16\""), (vec![0, 2, 10, 12], 18));
}

#[test]
fn effects_follow_attributes_bundles_and_intrinsics() {
    // Whether the instruction reads, writes, and hands on execution.
    for (inst, expected) in [
        ("load i8, ptr %p", (true, false, true)),
        ("load volatile i8, ptr %p", (true, true, true)),
        ("store volatile i8 0, ptr %p", (true, true, false)),
        ("call void %p()", (true, true, false)),
        ("call void @pure()", (false, false, true)),
        ("call void @pure() [ \"deopt\"() ]", (true, false, true)),
        ("call void %p() argmemonly readonly nounwind", (true, false, false)),
        ("call void %p() memory(errnomem: write) nounwind willreturn", (false, true, true)),
        ("call void %p() memory(newmem: write)", (false, true, false)),
        ("call double @llvm.sqrt.f64(double 2.0)", (false, false, true)),
        ("call void @llvm.trap()", (false, true, false)),
    ] {
        let module = module(&(function(inst) + "declare void @pure() readnone nounwind willreturn"));
        let function = &module.functions[0];
        let first = insts(function)[0].1;
        let effects = module.effects(function, first);
        assert_eq!(
            (effects.reads(), effects.writes(), module.transfers_execution(function, first)),
            expected,
            "{inst}"
        );
    }
}

#[test]
fn users_come_in_the_order_of_llvm() {
    let module = module(&function(
        "br label %l
         l: %a = phi i32 [0, %entry], [%x, %l]
         %b = phi i32 [1, %entry], [%x, %l]
         %x = add i32 %a, %b
         %y = freeze i32 %x
         %z = freeze i32 %x
         br i1 %c, label %l, label %e
         e:",
    ));
    let function = &module.functions[0];
    let name = |id: &ValueId| function.values[*id].name.to_string();
    assert_eq!(
        Uses::new(function).users(insts(function)[3].0).iter().map(name).collect::<Vec<_>>(),
        ["z", "y", "a", "b"]
    );
}

#[test]
fn debug_information_gives_the_users_own_line_and_names() {
    let module = module(
        r#"@g = global i8 0, !dbg !8
        define void @f(ptr %p, i32 %n) !dbg !1 {
          call void @llvm.dbg.declare(metadata ptr %p, metadata !5, metadata !DIExpression()), !dbg !3
            #dbg_value(i32 %n, !6, !DIExpression(), !3)
            #dbg_value(i32 %n, !5, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !3)
          ret void, !dbg !4, !llvm.loop !7
        }
        !0 = !DIFile(filename: "caf\C3\A9.c", directory: "/src")
        !1 = distinct !DISubprogram(name: "f", file: !0, line: 10)
        !2 = distinct !DISubprogram(name: "min", file: !DIFile(filename: "lib.h", directory: ""), line: 1)
        !3 = !DILocation(line: 12, column: 5, scope: !1)
        !4 = !DILocation(line: 2, scope: !2, inlinedAt: !3)
        !5 = !DILocalVariable(name: "sum, total", scope: !1)
        !6 = !DILocalVariable(name: "count", scope: !2)
        !7 = distinct !{!7, ; itself
                        !3, !4}
        !8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
        !9 = distinct !DIGlobalVariable(name: "grid")"#,
    );
    let function = &module.functions[0];
    let [(_, ret)] = insts(function)[..] else { panic!() };
    let own = module.source_location(ret).unwrap();
    assert_eq!((own.file.as_str(), own.directory.as_str(), own.line, own.column), ("café.c", "/src", 12, 5));
    assert_eq!(module.location(module.loop_start(ret).unwrap()), Some(own));
    let variables: Vec<_> = (function.variables.iter())
        .map(|record| (module.variable_name(record.variable).unwrap(), record.is_address))
        .collect();
    assert_eq!(variables, [("sum, total", true), ("count", false)]);
    assert_eq!(module.subprogram_name(function), Some("f"));
    assert_eq!(module.global_source_name(module.globals.ids().next().unwrap()), Some("grid"));
}

#[test]
fn equal_type_nodes_are_one() {
    let module = module(
        "!0 = !{!\"root\"}\n!1 = !{!\"root\"}\n!2 = !{!\"int\", !0}\n!3 = !{!\"int\", !1}\n!4 = !{!2, !3, i8 255, null}",
    );
    let int = MetadataOperand::Node(MetadataId::new(2));
    let expected = [int.clone(), int, MetadataOperand::Int { bits: 8, value: -1 }, MetadataOperand::Null];
    assert_eq!(module.metadata(MetadataId::new(4)).operands, expected);
}

#[test]
fn ill_formed_bodies_are_refused_at_the_fault() {
    let join = "br i1 %c, label %a, label %b\na:\n%x = freeze i32 %n\nbr label %b\nb:\n";
    for (body, message, place) in [
        ("%x = add i32 %y, 1", "`%y` is not defined", "%y"),
        ("br label %gone", "the block `%gone` is not defined", "%gone"),
        ("%n = freeze i1 %c", "`%n` is defined twice", "%n = freeze i1 %c"),
        ("%3 = freeze i1 %c\n%2 = freeze i1 %c", "`%2` is out of order", "%2 = freeze i1 %c"),
        ("%x = add i64 %n, 1", "`%n` has the type `i32`, but is used as `i64`", "%n"),
        ("%x = fadd i32 %n, 1", "this `fadd` does not apply to `i32`, `i32`", "fadd i32 %n, 1"),
        ("%x = zext i32 %n to i8", "`zext` cannot turn `i32` into `i8`", "zext i32 %n to i8"),
        ("%x = load i8, i32 %n", "expected a pointer type", "i32"),
        ("%x = getelementptr {i8}, ptr %p, i32 0, i32 %n", "index 2 names no member", "getelementptr"),
        ("%x = store i8 0, ptr %p", "no result to name", "%x = store"),
        ("store i8 0, ptr %p, align 3", "power of two", "3"),
        ("call void (i8) %p(i32 %n)", "the arguments do not fit", "call"),
        ("call void @llvm.assume()", "not the type of this intrinsic", "call"),
        ("ret i32 %n", "the function returns `void`", "i32"),
        ("switch i32 %n, label %e [i32 1, label %e i32 1, label %e]\ne:", "a different number", "i32 1"),
        ("br label %entry", "nothing may branch to the entry block", "br label %entry"),
        ("%x = add i32 %x, 1", "`%x` does not dominate", "%x = add i32 %x, 1"),
        (&format!("{join}%y = freeze i32 %x"), "`%x` does not dominate", "%y ="),
        (&format!("{join}%y = phi i32 [%x, %a], [%x, %entry]"), "`%x` does not dominate", "%y ="),
        (&format!("{join}%y = phi i32 [%x, %a]"), "lacks an input for an edge from `%entry`", "%y ="),
        (&format!("{join}%y = phi i32 [0, %a], [0, %entry], [0, %b]"), "from `%b` that does not exist", "%y ="),
        (&format!("{join}fence acquire\n%y = phi i32 [0, %a], [0, %entry]"), "a phi must come before", "%y ="),
        ("%x = alloca %Missing", "the type `%Missing` is not defined", "%Missing"),
        ("fence acquire\nnext:", "expected an instruction, found `next`", "next"),
        ("fence \u{1b}", "found `\\u{1b}`", "\u{1b}"),
    ] {
        let (said, pointed_at) = refusal(&function(body));
        assert!(said.contains(message) && pointed_at.starts_with(place), "{body}: {said} at {pointed_at}");
    }
    // Nothing dominates less than code that never runs.
    assert_eq!(printed(&function("ret void\ndead:\n%x = add i32 %x, 1"), Style::Opt)[1], "%x = add i32 %x, 1");
}

#[test]
fn each_limit_is_refused_by_name() {
    let user = function("%x = alloca %T0");
    let doubling: String = (0..40).map(|level| format!("%T{level} = type {{ %T{0}, %T{0} }}\n", level + 1)).collect();
    let sum = format!("{}i8 1{}", "i8 add (".repeat(300), ", i8 1)".repeat(300));
    for (text, limit) in [
        (format!("%T0 = type {}i8{}\n{user}", "[1 x ".repeat(300), "]".repeat(300)), "nesting"),
        (format!("%T0 = type {{ %T0 }}\n{user}"), "nesting"),
        (function(&format!("store {sum}, ptr %p")), "nesting"),
        (format!("{doubling}%T40 = type {{ i8 }}\n{user}"), "type size"),
        (function("%x = alloca i70000"), "integer width"),
        ("!4000000000 = !{}".to_owned(), "numbering"),
    ] {
        assert!(refusal(&text).0.starts_with(&format!("the limit on {limit} is exceeded")), "{limit}");
    }
}

#[test]
fn a_pasted_function_is_read_with_warnings() {
    let text = function("call void @g(ptr @A) #4\nstore i8 0, ptr %p, !tbaa !5\ncall void @llvm.donothing()");
    let warnings: Vec<String> = parse(&text).unwrap().warnings.iter().map(ToString::to_string).collect();
    let lists: Vec<_> = warnings.iter().map(|warning| warning.split_once(": ").unwrap().1).collect();
    assert_eq!(lists, ["@g, @A", "#4", "!5"]);
    assert_eq!(printed(&text, Style::AsWritten)[..2], ["call void @g(ptr @A)", "store i8 0, ptr %p"]);
}

#[test]
fn files_as_people_save_them_read_alike() {
    let clean = printed(EXAMPLES, Style::Opt);
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{EXAMPLES}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for bytes in [
        EXAMPLES.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}{EXAMPLES}").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        [b"; caf\xe9 { \"\n", EXAMPLES.as_bytes()].concat(),
        EXAMPLES.trim_end().into(),
    ] {
        assert_eq!(printed(&decode(bytes).unwrap(), Style::Opt), clean);
    }
}

#[test]
fn other_kinds_of_file_are_named() {
    let bitcode = decode(b"BC\xC0\xDE\x35\x14\0\0".to_vec()).unwrap_err();
    assert!(bitcode.to_string().contains("bitcode") && bitcode.help().unwrap().to_string().contains("llvm-dis"));
    assert!(refusal("// sums\n#include <math.h>\nint main() {}").0.contains("C or C++ source"));
    assert!(refusal("SUBROUTINE f(a)\nEND").0.contains("Fortran source"));
    assert_eq!(refusal("define void @f() {\n  ret vo"), ("this `{` is never closed".into(), "{".into()));
    assert!(decode(EXAMPLES.replace('\n', "\r").into_bytes()).unwrap_err().to_string().contains("carriage return"));
    assert!(module("").functions.is_empty());
}

#[test]
fn bodies_read_in_parallel_keep_their_order() {
    let padding = ";".repeat(super::RUN_BYTES);
    let text = |fault: &str| -> String {
        (0..4).map(|index| format!("define i8 @f{index}() {{\nret i8 {fault}{index}\n}}\n{padding}\n")).collect()
    };
    assert_eq!(printed(&text(""), Style::Opt), ["ret i8 0", "ret i8 1", "ret i8 2", "ret i8 3"]);
    assert_eq!(refusal(&text("%v")).0, "`%v0` is not defined");
}

#[test]
fn damaged_text_gets_an_answer() {
    let mut random = fastrand::Rng::with_seed(1);
    let tokens: Vec<&str> = EXAMPLES.split_inclusive([' ', '\n', ',', '(', ')']).collect();
    let mut refused = 0;
    for _ in 0..600 {
        let (mut damaged, at) = (tokens.clone(), random.usize(..tokens.len()));
        match random.u8(..4) {
            0 => damaged.truncate(at),
            1 => damaged[at] = "",
            2 => damaged[at] = ["é", "\"", "{", "!", "#", "%", "<"][random.usize(..7)],
            _ => damaged[at] = tokens[random.usize(..tokens.len())],
        }
        let text = damaged.concat();
        // Either helper would panic on an operand or a span that is out of range.
        if parse(&text).is_ok() {
            printed(&text, Style::Opt);
        } else {
            refused += usize::from(!refusal(&text).0.is_empty());
        }
    }
    assert!((300..600).contains(&refused), "{refused}");
}

#[test]
fn floats_are_read_in_the_forms_that_follow_version_22() {
    for (ty, new, old) in [
        ("float", "f0x3E99999A", "0x3FD3333340000000"),
        ("float", "3.000000e-01", "0x3FD3333340000000"),
        ("float", "f0x00000001", "0x36A0000000000000"),
        ("float", "+inf", "0x7FF0000000000000"),
        ("float", "-qnan", "0xFFF8000000000000"),
        ("float", "+snan(0x1)", "0x7FF0000020000000"),
        ("double", "+nan(0x2A)", "0x7FF800000000002A"),
        ("double", "-0x1.8p+3", "-1.200000e+01"),
        ("double", "0x1.0p-1074", "4.940660e-324"),
        ("double", "f0x400921FB54442D18", "0x400921FB54442D18"),
        ("half", "f0xBC01", "0xHBC01"),
        ("half", "1.000000e-01", "0xH2E66"),
        ("half", "65520.0", "0xH7C00"),
        ("bfloat", "-snan(0x1)", "0xRFF81"),
    ] {
        let read = |literal: &str| {
            printed(&function(&format!("call void @use({ty} noundef {literal})\nret void")), Style::Opt)
        };
        assert_eq!(read(new)[0], format!("call void @use({ty} noundef {old})"));
        assert_eq!(read(new), read(old));
    }
    for wrong in ["half f0x12345", "float +snan(0x0)", "float +nan(0x400000)", "float inf"] {
        assert!(parse(&function(&format!("%x = fneg {wrong}\nret void"))).is_err(), "{wrong}");
    }
}

#[test]
fn a_dump_of_several_passes_is_refused_as_such() {
    let dump = |pass: &str, name: &str| {
        format!("; *** IR Dump After {pass} on {name} ***\ndefine void @{name}() {{\nret void\n}}\n")
    };
    assert!(parse(&(dump("SROAPass", "f") + &dump("SROAPass", "g"))).is_ok());
    for second in ["SROAPass", "GVNPass"] {
        let error = parse(&(dump("SROAPass", "f") + &dump(second, "f"))).unwrap_err();
        assert!(error.to_string().contains("several passes"), "{error}");
    }
}

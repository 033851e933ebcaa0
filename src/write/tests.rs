use super::{Unwritable, Writer};
use crate::ir::{BinaryOp, Editor, Flags, Function, Inst, Member, Module, Patch, Type};
use crate::parse::parse;

/// `text` with each function replaced by what `change` makes of it. The result must parse.
fn written(text: &str, change: impl for<'m> Fn(&'m Module, &Function) -> Patch<'m>) -> String {
    let module = parse(text).unwrap().module;
    let patches: Vec<Patch<'_>> = module.functions.iter().map(|function| change(&module, function)).collect();
    let writer = Writer::new(&module, text);
    patches.iter().for_each(|patch| writer.check(patch).unwrap());
    let out = writer.write(&patches);
    assert!(parse(&out).unwrap_or_else(|error| panic!("{error}\n{out}")).warnings.is_empty(), "{out}");
    out
}

fn snapshot(name: &str, text: &str) {
    insta::with_settings!({ snapshot_path => "../../snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}

const TWO: &str = r#"; kept as it is
@f.part = global i32 0

; Function Attrs: noinline nosync optnone
define void @f(ptr %a) #0 !dbg !3 {
  store i32 1, ptr %a, align 4, !dbg !4, !noalias !5
  ret void
}

define void @g(ptr %a) {
  store i32 2, ptr %a
  ret void
}

attributes #0 = { noinline nosync optnone "target-cpu"="znver2" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 5, column: 3, scope: !3)
!5 = !{!6}
!6 = distinct !{!6, !7}
!7 = distinct !{!7}
"#;

/// Moves the first store to a new function, which is called with memory from `malloc`.
fn outlined<'m>(module: &'m Module, function: &Function) -> Patch<'m> {
    let (mut patch, mut editor) = (Patch::new(module, function.clone()), Editor::new(module, function));
    let (entry, store) = (function.entry(), function.blocks[function.entry()].insts[0]);
    let (part, mut inner) = patch.outline(function, "f.part", Type::Void, &[(Type::ptr(0), "cell")]);
    let operands = [editor.inst(store).operands[0], inner.function.arguments[0]];
    let inst = Inst { operands: operands[..].into(), ..editor.inst(store).clone() };
    let copy = inner.at_end(entry).push(inst, Type::Void, "");
    let domain = patch.distinct([Member::Itself, Member::String("a \"domain\"".into())]);
    let scope = patch.distinct([Member::Itself, Member::Node(domain)]);
    let old = inner.inst(copy).attachment("noalias").map(|list| patch.members(list)).unwrap_or_default();
    let scopes = patch.tuple(old.into_iter().chain([Member::Node(scope)]));
    inner.inst_mut(copy).attach("noalias", scopes);
    inner.at_end(entry).ret(None);
    patch.define(inner);

    let malloc = patch.declare("malloc", Type::ptr(0), &[Type::Int(64)]).unwrap();
    let size = editor.int(&Type::Int(64), 4);
    let memory = editor.at_end(entry).call(&malloc, &[size], "");
    editor.at_end(entry).call(&part, &[memory], "");
    editor.remove(store);
    patch.function = editor.finish();
    patch.allow_optimisation();
    patch.allow_runtime_calls();
    patch
}

#[test]
fn the_additions_of_patches_are_merged() {
    snapshot("write-outlined", &written(TWO, outlined));
}

#[test]
fn a_name_of_another_type_cannot_be_declared() {
    let module = parse("declare i32 @malloc(i32)\ndefine void @f() {\nret void\n}").unwrap().module;
    let mut patch = Patch::new(&module, module.functions[0].clone());
    assert!(patch.declare("malloc", Type::ptr(0), &[Type::Int(64)]).is_err());
    assert!(patch.declare("malloc", Type::Int(32), &[Type::Int(32)]).is_ok());
    assert_eq!(patch.globals().count(), 0);
}

#[test]
fn malformed_functions_are_refused() {
    let text = "define i32 @f(i32 %n, i1 %c) {\nbr i1 %c, label %a, label %b\na:\n%x = add i32 %n, 1\nbr label %b\n\
                b:\n%y = phi i32 [ %x, %a ], [ 0, %0 ]\nret i32 %y\n}";
    let module = parse(text).unwrap().module;
    let function = &module.functions[0];
    let [entry, a, b] = function.blocks.ids().collect::<Vec<_>>()[..] else { panic!() };
    let (x, y, [n, c]) =
        (function.blocks[a].insts[0], function.blocks[b].insts[0], [0, 1].map(|at| function.arguments[at]));
    let fault = |change: &dyn Fn(&mut Editor<'_>)| {
        let mut editor = Editor::new(&module, function);
        change(&mut editor);
        match Writer::new(&module, text).check(&Patch::new(&module, editor.finish())) {
            Err(Unwritable::Malformed(error)) => error.to_string(),
            other => format!("{other:?}"),
        }
    };
    let add = |editor: &mut Editor<'_>, block, other| {
        _ = editor.at_end(block).binary(BinaryOp::Add, Flags::NSW, n, other, "z")
    };
    assert_eq!(fault(&|editor| add(editor, a, x)), "Ok(())");
    assert!(fault(&|editor| add(editor, b, x)).contains("does not dominate"));
    assert!(fault(&|editor| add(editor, a, c)).contains("do not fit"));
    assert!(fault(&|editor| editor.remove(x)).contains("not in the function"));
    assert!(fault(&|editor| editor.retain_inputs(y, |source| source == entry)).contains("lacks an input"));
    assert!(fault(&|editor| _ = editor.add_block("empty", Default::default())).contains("terminator"));
}

fn afresh(text: &str) -> String {
    written(text, |module, function| Patch::new(module, function.clone()))
}

#[test]
fn a_function_printed_afresh_loses_nothing() {
    let text = r#"@table = constant [1 x ptr] [ptr blockaddress(@jump, %1)]

define void @jump(ptr %to, i32 %n, ...) #7 personality ptr null {
  indirectbr ptr %to, [label %1]

1:
  %args = alloca inalloca i32, align 4
  %error = alloca swifterror ptr, align 8
    #dbg_value(!DIArgList(i32 %n, i32 3), !0, !DIExpression(DW_OP_LLVM_arg, 0), !0)
  call void @llvm.lifetime.start.p0(i64 4, ptr %args)
  %2 = load atomic i32, ptr %to syncscope("agent") acquire, align 4, !range !{i32 0, i32 9}
  call void @wrap(metadata i32 %2, ptr nocapture %to) #7
  call void @wrap(metadata !0, ptr null) "inline"="yes" cold
  store <2 x i8> <i8 1, i8 1>, ptr %to
  musttail call void (ptr, i32, ...) @jump(ptr %to, i32 %n, ...)
  ret void
}

declare void @wrap(metadata, ptr)
declare void @llvm.lifetime.start.p0(i64, ptr)
attributes #7 = { nounwind }
!0 = !{}
"#;
    assert_eq!(afresh(text), text);
}

#[test]
fn renumbering_reaches_every_mention() {
    let text = "@to = global ptr blockaddress(@f, %20) ; blockaddress(@f, %20)\ndeclare void @wrap(metadata)\n\
                define ptr @f(i8 %5) {\n%10 = add i8 %5, 1\nbr label %20\n20:\n#dbg_value(i8 %10, !{}, !DIExpression(), !{})\n\
                call void @wrap(metadata i8 %10)\nret ptr blockaddress(@f, %20)\n}";
    let wanted = "@to = global ptr blockaddress(@f, %3) ; blockaddress(@f, %20)\ndeclare void @wrap(metadata)\n\
                  define ptr @f(i8 %0) {\n  %2 = add i8 %0, 1\n  br label %3\n\n3:\n    #dbg_value(i8 %2, !{}, !DIExpression(), !{})\n  \
                  call void @wrap(metadata i8 %2)\n  ret ptr blockaddress(@f, %3)\n}";
    assert_eq!(afresh(text), wanted);
}

#[test]
fn a_block_whose_address_is_taken_must_stay() {
    let text = "@to = global ptr blockaddress(@f, %dead)\ndefine void @f() {\nret void\ndead:\nret void\n}";
    let module = parse(text).unwrap().module;
    let mut editor = Editor::new(&module, &module.functions[0]);
    editor.drop_unreachable();
    let checked = Writer::new(&module, text).check(&Patch::new(&module, editor.finish()));
    assert!(matches!(checked, Err(Unwritable::LostBlock(_))), "{checked:?}");
}

const TYPED: &str = r#"%pair = type { i32, double* }
@cells = global [4 x i32] zeroinitializer

declare void @take(i8*)
declare i64* @make()

define i32* @f(%pair* %p, i1 %c) personality i8* null {
entry:
  %field = getelementptr %pair, %pair* %p, i64 0, i32 1
  store double* null, double** %field
  %bytes = bitcast double** %field to i8*
  call void @take(i8* %bytes)
  call void @take(i8* bitcast ([4 x i32]* @cells to i8*))
  %same = icmp eq i8* null, %bytes
  %wide = invoke i64* @make()
          to label %made unwind label %pad

made:
  %narrow = bitcast i64* %wide to i32*
  br label %done

pad:
  %caught = landingpad { i8*, i32 } cleanup
  br label %done

done:
  %result = phi i32* [ %narrow, %made ], [ null, %pad ]
  ret i32* %result
}
"#;

#[test]
fn typed_pointers_are_written_back_without_new_casts() {
    assert_eq!(afresh(TYPED), TYPED);
}

#[test]
fn typed_pointers_get_the_casts_that_changes_need() {
    let out = written(TYPED, |module, function| {
        let (mut patch, mut editor) = (Patch::new(module, function.clone()), Editor::new(module, function));
        // Without the casts, the result of the `invoke` goes straight to the phi.
        let [entry, made, pad, done] = function.blocks.ids().collect::<Vec<_>>()[..] else { panic!() };
        for cast in [function.blocks[entry].insts[2], function.blocks[made].insts[0]] {
            editor.replace(cast, editor.inst(cast).operands[0]);
        }
        editor.retarget(entry, made, done);
        editor.rename_source(done, made, entry);
        editor.arrange(&[entry, pad, done]);
        let clear =
            patch.declare("llvm.memset.p0.i64", Type::Void, &[Type::ptr(0), Type::Int(8), Type::Int(64), Type::Int(1)]);
        let [zero, len, no] = [(8, 0), (64, 8), (1, 0)].map(|(bits, value)| editor.int(&Type::Int(bits), value));
        let mut builder = editor.at_end(entry);
        let slot = builder.slot(Type::ptr(0), Some(8), "slot");
        builder.call(&clear.unwrap(), &[slot, zero, len, no], "");
        builder.store(function.arguments[0], slot, None);
        patch.function = editor.finish();
        patch
    });
    snapshot("write-typed", &out);
}

/// `scripts/round-trip` holds the same files to LLVM.
#[test]
fn rare_forms_are_written_as_they_were_read() {
    let files = [
        include_str!("../../testdata/odd/constants.ll"),
        include_str!("../../testdata/odd/instructions.ll"),
        include_str!("../../testdata/odd/records.ll"),
        include_str!("../../testdata/odd/old.ll"),
    ];
    let afresh = |text: &str| written(text, |module, function| Patch::new(module, function.clone()));
    let once = files.map(afresh);
    assert_eq!(once.each_ref().map(|text| afresh(text)), once);
    assert!(once[0].contains("store [0 x i8] poison,"));
    assert!(once[3].contains("i64 8, i32 4, i1 false) noinline nounwind"), "{}", once[3]);
}

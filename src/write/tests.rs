use super::{Unwritable, Writer};
use crate::ir::{BinaryOp, Editor, Flags, Function, Member, Module, Patch, Type};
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
    let copy = inner.at_end(entry).copy(store, &operands, "");
    let domain = patch.distinct([Member::Itself, Member::String("a \"domain\"".into())]);
    let scope = patch.distinct([Member::Itself, Member::Node(domain)]);
    let scopes = patch.extended(inner.inst(copy).attachment("noalias"), [Member::Node(scope)]);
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
    insta::with_settings!({ snapshot_path => "../../snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("write-outlined", written(TWO, outlined));
    });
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

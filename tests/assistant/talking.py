def turn(text, **more):
    return {"messages": [{"role": "user", "content": text}], **more}


def results(output):
    return [each["content"] for each in output["messages"] if each["role"] == "tool"]


def answer(output):
    return output["messages"][-1]["content"]


def converse(caller, text, *answers, **options):
    """One turn, in which exactly these answers are asked for. Gives its output, and the questions."""
    task, asked = caller.submit("assistant.chat", turn(text), wait=120, **options), []
    for value in answers:
        (question,) = task.questions
        asked.append(question.value)
        caller.answer(task.id, question.id, value)
        task = caller.wait(task.id, 120)
    assert task.ended, task.questions
    return task.result(), asked

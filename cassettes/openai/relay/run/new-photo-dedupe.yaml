---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=2de1ba87ece9a021
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"photo\",\"duplicate\",\"hash\",\"exif\",\"nas\",\"quarantine\",\"sidecar\"],\"decisions\":[{\"id\":\"photos.match\",\"title\":\"Duplicates are\",\"kind\":\"choice\",\"question\":\"Which photos count as duplicates?\",\"options\":[{\"id\":\"exact\",\"label\":\"Identical files only\",\"consequence\":\"No false matches, but resized or re-saved copies stay\",\"prunes\":[]},{\"id\":\"similar\",\"label\":\"Look-alikes too, after review\",\"consequence\":\"Finds resized copies, but may match bursts and edits\",\"prunes\":[]}],\"recommend\":\"exact\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Duplicates\",\"why\":\"Exact matching may miss your copies; similarity can remove distinct photos.\",\"terms\":[\"sha256\",\"phash\",\"imagehash\"],\"requires\":[]},{\"id\":\"photos.removal\",\"title\":\"Extra copies are\",\"kind\":\"choice\",\"question\":\"What should happen to extra copies after a preview?\",\"options\":[{\"id\":\"quarantine\",\"label\":\"Moved to a holding folder\",\"consequence\":\"Restorable; space comes back when you empty it\",\"prunes\":[]},{\"id\":\"delete\",\"label\":\"Deleted for good\",\"consequence\":\"Frees space at once, with no way back\",\"prunes\":[]}],\"recommend\":\"quarantine\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Removal\",\"why\":\"Photos deleted from a NAS may be unrecoverable.\",\"terms\":[\"quarantine\",\"trash\",\"unlink\",\"dry_run\"],\"requires\":[]},{\"id\":\"photos.keeper\",\"title\":\"The copy kept is\",\"kind\":\"choice\",\"question\":\"Which copy stays when equally good ones are in several folders?\",\"options\":[{\"id\":\"preferred\",\"label\":\"The one in a preferred folder, else the oldest\",\"consequence\":\"Your main library stays whole; stray copies go\",\"prunes\":[]},{\"id\":\"per_folder\",\"label\":\"One in each folder\",\"consequence\":\"Albums stay complete, but less space is freed\",\"prunes\":[]}],\"recommend\":\"preferred\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"keep\",\"priority\",\"mtime\"],\"requires\":[]},{\"id\":\"photos.runs_on\",\"title\":\"The script runs on\",\"kind\":\"choice\",\"question\":\"Where will you run the script?\",\"options\":[{\"id\":\"computer\",\"label\":\"A computer with the share mounted\",\"consequence\":\"Works with any NAS, but scans more slowly\",\"prunes\":[]},{\"id\":\"nas\",\"label\":\"The NAS itself\",\"consequence\":\"Faster, but needs shell access and few dependencies\",\"prunes\":[]}],\"recommend\":\"computer\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"mount\",\"smb\",\"ssh\",\"synology\"],\"requires\":[]},{\"id\":\"photos.companions\",\"title\":\"Copies with sidecars or Live Photo clips\",\"kind\":\"choice\",\"question\":\"How should duplicates that have companion files be handled?\",\"options\":[{\"id\":\"skip\",\"label\":\"Left alone and reported\",\"consequence\":\"Edits and pairs stay intact; some duplicates remain\",\"prunes\":[]},{\"id\":\"together\",\"label\":\"Removed with their companions\",\"consequence\":\"Tidier, but unique edits may go with them\",\"prunes\":[]}],\"recommend\":\"skip\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"xmp\",\"aae\",\"sidecar\",\"mov\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=15825a080f329717
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"quarantine\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=df5d8803c42c0901
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Write a script that finds duplicate photos on my NAS and moves the extra copies to a quarantine folder, deleting nothing.\",\"constraints\":[]}"},"finish_reason":"stop"}]}'

---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=d12514399a0d0dd4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"cli\"],\"dropped\":[{\"id\":\"stack.framework\",\"reason\":\"Standalone script\"},{\"id\":\"stack.orm\",\"reason\":\"Works on files, not database records\"},{\"id\":\"request.fields\",\"reason\":\"No models involved\"}],\"precedent\":\"\",\"terms\":[\"photo\",\"duplicate\",\"hash\",\"exif\",\"nas\",\"sidecar\"],\"decisions\":[{\"id\":\"photos.match\",\"title\":\"Photos count as duplicates when\",\"kind\":\"choice\",\"question\":\"Should only identical files count, or also resized and re-saved copies?\",\"options\":[{\"id\":\"exact\",\"label\":\"Files are byte-identical\",\"consequence\":\"No false matches; resized or re-saved copies remain\",\"prunes\":[]},{\"id\":\"similar\",\"label\":\"They look the same\",\"consequence\":\"Finds more, but may catch bursts and edits; needs review\",\"prunes\":[]}],\"recommend\":\"exact\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Duplicates\",\"why\":\"These are different tools, and loose matching can remove unique photos.\",\"terms\":[\"sha256\",\"phash\",\"imagehash\"],\"requires\":[]},{\"id\":\"photos.removal\",\"title\":\"Extra copies are\",\"kind\":\"choice\",\"question\":\"What should happen to the extra copies?\",\"options\":[{\"id\":\"quarantine\",\"label\":\"Previewed, then moved to a holding folder\",\"consequence\":\"Restorable; space is freed once you empty it\",\"prunes\":[]},{\"id\":\"delete\",\"label\":\"Previewed, then permanently deleted\",\"consequence\":\"Frees space at once, with no way back\",\"prunes\":[]}],\"recommend\":\"quarantine\",\"multi\":false,\"cost\":\"high\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"quarantine\",\"trash\",\"dry_run\"],\"requires\":[]},{\"id\":\"photos.keeper\",\"title\":\"The copy kept is\",\"kind\":\"choice\",\"question\":\"Which copy stays when a photo is in several folders?\",\"options\":[{\"id\":\"best\",\"label\":\"Highest quality, then oldest\",\"consequence\":\"Automatic, but album folders may lose their copies\",\"prunes\":[]},{\"id\":\"folder\",\"label\":\"The one in a preferred folder\",\"consequence\":\"Your main library stays intact; you name the folder\",\"prunes\":[]}],\"recommend\":\"folder\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"mtime\",\"resolution\",\"album\"],\"requires\":[]},{\"id\":\"photos.runs_on\",\"title\":\"The script runs on\",\"kind\":\"choice\",\"question\":\"Where will you run the script?\",\"options\":[{\"id\":\"mounted\",\"label\":\"A computer with the share mounted\",\"consequence\":\"Easy setup; reading over the network is slower\",\"prunes\":[]},{\"id\":\"nas\",\"label\":\"The NAS itself\",\"consequence\":\"Faster; needs shell access and few dependencies\",\"prunes\":[]}],\"recommend\":\"mounted\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"mount\",\"smb\",\"ssh\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=f781e327ff3b5f9c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Write a script that gets rid of duplicate photos on my NAS.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
